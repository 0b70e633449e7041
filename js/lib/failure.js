/**
 * Puts the reason why the app did not load where it would have been.
 * @param {HTMLElement} host
 * @param {unknown} error
 */
export function showFailure(host, error) {
  const cause = error instanceof Error ? error.message : error;
  const textContent = `The board could not be loaded: ${cause}.`;
  host.replaceChildren(Object.assign(document.createElement("p"), { role: "alert", textContent }));
}
