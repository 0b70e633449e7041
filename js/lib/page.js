// Starts the app on index.html.

import { guardClicks } from "./clicks.js";
import { showFailure } from "./failure.js";
import { loadApp } from "./load.js";
import { trapNotice, trapOf } from "./trap.js";

const host = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @param {string} query */
async function openDialog(query) {
  try {
    const { default: init, showDialog } = await import("./authoring.js");
    await init();
    showDialog(query);
  } catch (error) {
    alert(`The Embed dialog could not be loaded (${error}).`);
  }
}

try {
  const app = await loadApp();
  trapOf(app).then(() => host.replaceWith(Object.assign(trapNotice(), { className: "notice" })));
  const shadow = host.attachShadow({ mode: "open" });
  guardClicks(shadow);
  shadow.adoptedStyleSheets = [app.styleSheet()];
  app.showPage(shadow.appendChild(document.createElement("div")), openDialog);
} catch (error) {
  showFailure(host, error);
}
