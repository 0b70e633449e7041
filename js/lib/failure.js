/**
 * Puts the reason why the app did not load where it would have been, and tries again once the browser is online.
 * @param {HTMLElement} host
 * @param {unknown} error
 */
export function showFailure(host, error) {
  const reload = () => location.reload();
  const alert = Object.assign(document.createElement("p"), {
    textContent: `The board could not be loaded: ${causeOf(error)}. `,
  });
  alert.setAttribute("role", "alert");
  alert.append(Object.assign(document.createElement("button"), { textContent: "Try again", onclick: reload }));
  addEventListener("online", reload);
  host.replaceChildren(alert);
}

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));
