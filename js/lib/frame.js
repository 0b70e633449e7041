// Starts the figure on embed.html, and tells the parent page how tall it would like to be.

import { showFailure } from "./failure.js";
import { Figure, loadApp } from "./figure.js";

const host = /** @type {HTMLElement} */ (document.getElementById("figure"));
let postedHeight = 0;

/** The figure fills whatever frame it has, so its own height is measured with the frame set aside. */
function postHeight() {
  host.classList.add("measuring");
  const height = Math.ceil(host.getBoundingClientRect().height);
  host.classList.remove("measuring");
  if (height !== postedHeight) parent.postMessage({ type: "nqueens-height", height }, "*");
  postedHeight = height;
}

try {
  const app = await loadApp();
  const shadow = host.attachShadow({ mode: "open" });
  new Figure(app, shadow, () => location.search).attach();
  host.addEventListener("nqueens-change", postHeight, { once: true });
  new ResizeObserver(() => shadow.querySelector(".app") && postHeight()).observe(host);
} catch (error) {
  showFailure(host, error);
}
