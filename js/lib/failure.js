/**
 * Puts the reason why the app did not load where it would have been.
 * @param {HTMLElement} host
 * @param {unknown} error
 */
export function showFailure(host, error) {
  const textContent = `The board could not be loaded: ${causeOf(error)}.`;
  host.replaceChildren(Object.assign(document.createElement("p"), { role: "alert", textContent }));
}

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));
