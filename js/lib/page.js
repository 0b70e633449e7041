// Starts the app on index.html.
import { mountPage } from "./app.js";
import { showFailure } from "./failure.js";
import { loadApp } from "./load.js";

/** @param {string} query */
async function openDialog(query) {
  try {
    const { default: init, showDialog } = await import("./dialog.js");
    await init();
    showDialog(query);
  } catch (error) {
    alert(`The Embed dialog could not be loaded (${error}).`);
  }
}

const host = /** @type {HTMLElement} */ (document.getElementById("app"));
try {
  await loadApp();
  mountPage(host, openDialog);
} catch (error) {
  showFailure(host, error);
}
