// Keeps what a reader has written in a figure, in the browser's tab, so that a reload does not lose it.
// Storage may be barred or full, and then nothing is kept.

export class KeptCode {
  #key;

  /**
   * A figure is known again by its page, its place among the figures there, and its settings.
   * @param {Element} host
   * @param {string} settings
   */
  constructor(host, settings) {
    const root = /** @type {Document | ShadowRoot} */ (host.getRootNode());
    /** @type {Element[]} */
    const figures = [...root.querySelectorAll("n-queens")];
    this.#key = `nqueens.figure ${location.pathname}${location.search} ${figures.indexOf(host)} ${settings}`;
  }

  read() {
    try {
      const text = sessionStorage.getItem(this.#key);
      return text === null ? undefined : new Uint8Array(JSON.parse(text));
    } catch {
      return undefined;
    }
  }

  /** @param {Uint8Array} saved */
  write(saved) {
    try {
      sessionStorage.setItem(this.#key, JSON.stringify([...saved]));
    } catch {}
  }
}
