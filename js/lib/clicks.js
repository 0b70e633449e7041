// Keeps a click from doing more than the reader meant.

const DOUBLE_CLICK_MS = 400;
const DOUBLE_CLICK_PIXELS = 24;
const CONTROLS = "button, a, label, [role=gridcell], [role=treeitem]";

/** @param {ShadowRoot} root */
export function guardClicks(root) {
  /** @type {{ event: MouseEvent, control: Element } | undefined} */
  let last;

  /** @param {MouseEvent} event */
  function onClick(event) {
    const control = /** @type {Element} */ (event.target).closest(CONTROLS);
    // A key or a script clicks with no count, and a label passes its click on to its input.
    if (event.detail === 0 || !control) return;
    if (last && last.control !== control && isDouble(last.event, event) && !covers(last.control, last.event)) {
      // The first click has moved another control under the pointer.
      event.stopPropagation();
      event.preventDefault();
      return;
    }
    last = { event, control };
    markAsClicked(root.activeElement);
  }
  root.addEventListener("click", /** @type {EventListener} */ (onClick), { capture: true });
}

/**
 * The app gives Space to playback while the focus is on a control that got it from a click.
 * @param {Element | null} control
 */
function markAsClicked(control) {
  control?.setAttribute("data-clicked", "");
  control?.addEventListener("blur", () => control.removeAttribute("data-clicked"), { once: true });
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
const isDouble = (first, second) =>
  second.timeStamp - first.timeStamp < DOUBLE_CLICK_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_CLICK_PIXELS;

/**
 * @param {Element} control
 * @param {MouseEvent} point
 */
function covers(control, { clientX, clientY }) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return left - 1 <= clientX && clientX <= right + 1 && top - 1 <= clientY && clientY <= bottom + 1;
}
