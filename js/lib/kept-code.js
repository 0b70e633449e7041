// Keeps what a reader has written in a figure, in the browser's tab, so that a reload does not lose it.
// Storage may be barred or full, and then nothing is kept.

/** @typedef {{ query?: string, saved?: Uint8Array }} Kept */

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

  /** @returns {Kept | undefined} */
  read() {
    try {
      const kept = JSON.parse(sessionStorage.getItem(this.#key) ?? "null");
      return kept ? { query: kept.query, saved: new Uint8Array(kept.saved) } : undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {Kept} kept */
  write({ query, saved = new Uint8Array() }) {
    try {
      sessionStorage.setItem(this.#key, JSON.stringify({ query, saved: [...saved] }));
    } catch {}
  }
}
