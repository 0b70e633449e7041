// Tells a figure's style sheet whether its place is light or dark. Older browsers have no `light-dark()` to do that.

/** The first of these that an author has set decides, so that our other colours can be read beside it. */
const CUSTOM = "var(--nqueens-background, var(--nqueens-surface, var(--nqueens-light-square, transparent)))";

/**
 * Gives an unseen element that keeps `data-scheme` and `data-custom` up to date on the element that follows it.
 * @returns {HTMLElement & { update: () => void }}
 */
export function schemeProbe() {
  const probe = document.createElement("i");
  // Mixing gives a colour as three numbers, however it was written. The transition reports each change.
  Object.assign(probe.style, {
    position: "absolute",
    color: "color-mix(in srgb, Canvas, Canvas)",
    backgroundColor: `color-mix(in srgb, ${CUSTOM}, ${CUSTOM})`,
    transition: "color 1ms, background-color 1ms",
  });
  const update = () => {
    const { color, backgroundColor } = getComputedStyle(probe);
    probe.nextElementSibling?.setAttribute("data-scheme", schemeOf(color));
    probe.nextElementSibling?.setAttribute("data-custom", schemeOf(backgroundColor));
  };
  probe.addEventListener("transitionend", update);
  return Object.assign(probe, { update });
}

/** @param {string} colour */
function schemeOf(colour) {
  const scale = colour.startsWith("rgb") ? 255 : 1;
  const [red, green, blue, alpha = 1] = colour.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [1, 1, 1, 0];
  if (alpha < 0.5) return "none";
  return (0.3 * red + 0.6 * green + 0.1 * blue) / scale > 0.5 ? "light" : "dark";
}
