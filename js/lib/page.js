// Starts the app on index.html.
import init, { mountPage } from "./app.js";

const host = /** @type {HTMLElement} */ (document.getElementById("app"));
try {
  await init();
  mountPage(host);
} catch (error) {
  const message = document.createElement("p");
  message.role = "alert";
  message.textContent = `The board could not be loaded (${error}). Reload the page to try again.`;
  host.replaceChildren(message);
}
