// A post's own elements inside a figure: its list of scenes, and its listing. They are read and marked, never changed.

/** In print, and until the figure is drawn, the list is whole. */
export const STORY_STYLES =
  "@media screen{n-queens>[slot=story][data-live]{display:grid!important;margin:0!important;padding:0!important}" +
  "n-queens>[slot=story][data-live]>li{grid-area:1/1;display:block!important;margin:0!important;padding:0!important}" +
  "n-queens>[slot=story][data-live]>li:not([aria-current]){visibility:hidden}}";
const STEP_KINDS = ["reject", "place", "remove", "solution"];

/**
 * @param {Element} host
 * @param {string} name
 */
const slotted = (host, name) => /** @type {HTMLElement | null} */ (host.querySelector(`:scope > [slot=${name}]`));

/** @param {Element} host */
const scenesOf = (host) => /** @type {HTMLElement[]} */ ([...host.querySelectorAll(":scope > [slot=story] > li")]);

/** @param {Element} host */
const isCheck = (host) => host.getAttribute("mode")?.trim().toLowerCase() === "check";

/**
 * The text of a listing, and where in it each text node starts.
 * @param {Element} listing A `pre`, or what a highlighter has wrapped around one.
 */
function textOf(listing) {
  // Where line numbers have a table's first cell, the code is in its last.
  const pre = [...listing.querySelectorAll("pre")].at(-1) ?? listing;
  const walker = document.createTreeWalker(pre, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  /** @type {{ node: Text, start: number }[]} */
  const pieces = [];
  let text = "";
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.nodeName === "BR") text += "\n";
    if (node.nodeType !== Node.TEXT_NODE) continue;
    pieces.push({ node: /** @type {Text} */ (node), start: text.length });
    text += node.nodeValue;
  }
  return { pre, text, pieces };
}

/**
 * The settings `story` and `listing`, as the slots give them.
 * @param {Element} host
 * @returns {[string, string][]}
 */
export function slottedSettings(host) {
  if (isCheck(host)) return [];
  /** @type {[string, string][]} */
  const settings = [];
  const scenes = scenesOf(host).map((scene) => {
    const own = new URLSearchParams(/** @type {Record<string, string>} */ ({ ...scene.dataset }));
    return `${own}|${scene.textContent?.replace(/\s+/g, " ")}`;
  });
  if (scenes.length > 0) settings.push(["story", scenes.join("\n")]);
  const listing = slotted(host, "code");
  if (listing) {
    const lines = new URLSearchParams(STEP_KINDS.map((kind) => [kind, listing.dataset[kind] ?? ""]));
    settings.push(["listing", `${lines}|${textOf(listing).text}`]);
  }
  return settings;
}

/**
 * What the box of Your code starts with. In a post, it may be indented with the markup around it.
 * @param {Element} host
 */
export function startingText(host) {
  const listing = slotted(host, "code");
  if (!listing || !isCheck(host)) return "";
  const lines = textOf(listing)
    .text.replace(/^\s*\n/, "")
    .trimEnd()
    .split("\n");
  const margin = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return lines.map((line) => line.slice(margin)).join("\n");
}

/**
 * @param {Element} host
 * @param {number | null | undefined} number From 1. With `null` no scene is shown, and with none the list is left whole.
 */
export function markScene(host, number) {
  slotted(host, "story")?.toggleAttribute("data-live", number !== undefined);
  for (const [index, scene] of scenesOf(host).entries()) {
    if (index + 1 !== number) scene.removeAttribute("aria-current");
    else if (!scene.hasAttribute("aria-current")) scene.setAttribute("aria-current", "step");
  }
}

/**
 * Lays each of a listing's bars over its line, and scrolls to the first.
 * @param {HTMLElement} box It holds the slot and the bars.
 * @param {Uint32Array} numbers From 1, which is the first line that is not blank.
 */
export function lightLines(box, numbers) {
  const slot = /** @type {HTMLSlotElement} */ (box.firstElementChild);
  const { pre, text, pieces } = textOf(slot.assignedElements()[0] ?? slot);
  const lines = [...text.matchAll(/^.*$/gm)];
  const blanks = lines.findIndex(([line]) => line.trim());
  /** @param {number} index */
  const rectangleAt = (index) => {
    const { node, start } = pieces.findLast(({ start }) => start <= index) ?? pieces[0];
    const range = document.createRange();
    range.setStart(node, Math.min(index - start, node.length));
    range.setEnd(node, Math.min(index - start + 1, node.length));
    return range.getBoundingClientRect();
  };
  const { top: origin, height } = box.getBoundingClientRect();
  // A slide deck may scale the figure.
  const scale = height / box.offsetHeight || 1;
  const bars = /** @type {HTMLElement[]} */ ([...box.querySelectorAll(".lit-bar")]);
  const lineHeight = Number.parseFloat(getComputedStyle(pre).lineHeight);
  for (const [nth, bar] of bars.entries()) {
    const line = lines[blanks + numbers[nth] - 1];
    bar.hidden = !line?.[0];
    if (bar.hidden) continue;
    const [first, last] = [rectangleAt(line.index), rectangleAt(line.index + line[0].length - 1)];
    const leading = Math.max((lineHeight - first.height / scale) / 2 || 0, 0);
    bar.style.top = `${(first.top - origin) / scale - leading}px`;
    bar.style.height = `${(last.bottom - first.top) / scale + 2 * leading}px`;
  }
  const [scroller, first] = [/** @type {HTMLElement} */ (box.parentElement), bars.find((bar) => !bar.hidden)];
  const top = first?.offsetTop ?? scroller.scrollTop;
  if (top < scroller.scrollTop || top + 2 * (first?.offsetHeight ?? 0) > scroller.scrollTop + scroller.clientHeight) {
    scroller.scrollTop = top - scroller.clientHeight / 3;
  }
}
