/**
 * Puts the reason why the app did not load where it would have been, and tries again once the browser is online.
 * @param {HTMLElement} host
 * @param {unknown} error
 */
export function showFailure(host, error) {
  addEventListener("online", () => location.reload());
  host.replaceChildren(alertWithReload(`The board could not be loaded: ${causeOf(error)}.`, "Try again"));
}

/**
 * @param {string} text
 * @param {string} label Of the button.
 */
export function alertWithReload(text, label) {
  const button = Object.assign(document.createElement("button"), {
    textContent: label,
    onclick: () => location.reload(),
  });
  const alert = document.createElement("p");
  alert.setAttribute("role", "alert");
  alert.append(`${text} `, button);
  return alert;
}

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));
