// Starts the figure on embed.html or in a saved file, and tells the parent page how tall it would like to be.

import { showFailure } from "./failure.js";
import { Figure, loadApp } from "./figure.js";

/** Measuring is slow, so a figure that keeps changing is measured only this often. */
const MEASURE_MS = 200;

const host = /** @type {HTMLElement} */ (document.getElementById("figure"));
let postedHeight = 0;
let isDue = false;

/** The figure fills whatever frame it has, so its own height is measured with the frame set aside. */
function postHeight() {
  isDue = false;
  host.classList.add("measuring");
  const height = Math.ceil(host.getBoundingClientRect().height);
  host.classList.remove("measuring");
  if (height !== postedHeight) parent.postMessage({ type: "nqueens-height", height }, "*");
  postedHeight = height;
}

function postHeightSoon() {
  if (!isDue) setTimeout(postHeight, MEASURE_MS);
  isDue = true;
}

async function start() {
  const app = await loadApp();
  const shadow = host.attachShadow({ mode: "open" });
  new Figure(app, shadow, () => host.dataset.settings ?? location.search + location.hash).attach();
  addEventListener("hashchange", () => location.reload());
  await new Promise((resolve) => host.addEventListener("nqueens-change", resolve, { once: true }));
  document.documentElement.lang = shadow.querySelector("[lang]")?.getAttribute("lang") ?? "en";
  postHeight();
  new ResizeObserver(postHeightSoon).observe(host);
  new MutationObserver(postHeightSoon).observe(shadow, { childList: true, characterData: true, subtree: true });
}

start().catch((error) => showFailure(host, error));
