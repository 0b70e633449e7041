// Keeps the keys that a figure uses from its host, where a slide deck would turn its page.

const FIELDS = "textarea, [contenteditable], select, input[type=text], input[type=range]";

/** @param {ShadowRoot} root */
export function guardKeys(root) {
  /** @type {Set<string>} The keys that are down, and ours. */
  const used = new Set();

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, code, type } = event;
    if (type === "keydown") {
      const isTyped = /** @type {Element} */ (event.target).matches(FIELDS) && !["Tab", "Escape"].includes(key);
      const isUsed = event.defaultPrevented || isTyped || key === " " || key === "Enter" || key.startsWith("Arrow");
      used[isUsed ? "add" : "delete"](code);
    }
    if (used.has(code)) event.stopPropagation();
  }
  for (const type of ["keydown", "keypress", "keyup"])
    root.addEventListener(type, /** @type {EventListener} */ (onKey));
}
