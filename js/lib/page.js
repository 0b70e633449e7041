// Starts the app on index.html.

import { guardClicks } from "./clicks.js";
import { showFailure } from "./failure.js";
import { loadApp } from "./load.js";
import { trapNotice, whenTrapped } from "./trap.js";

const host = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {Promise<import("./authoring.js").Dialog> | undefined} */
let dialog;

/** @param {string} query */
async function openDialog(query) {
  dialog ??= import("./authoring.js").then(({ default: init, Dialog }) => init().then(() => new Dialog()));
  try {
    (await dialog).open(query);
  } catch (error) {
    dialog = undefined;
    alert(`The Embed dialog could not be loaded (${error}).`);
  }
}

try {
  const app = await loadApp();
  whenTrapped().then(() => host.replaceWith(Object.assign(trapNotice(), { className: "notice" })));
  const shadow = host.attachShadow({ mode: "open" });
  guardClicks(shadow);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(app.styles());
  shadow.adoptedStyleSheets = [sheet];
  app.showPage(shadow.appendChild(document.createElement("div")), openDialog);
} catch (error) {
  showFailure(host, error);
}
