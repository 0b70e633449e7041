/** Why no program can be run. The app has a sentence for each kind. */
export class Refusal extends Error {
  /**
   * @param {"no-python" | "no-sandbox" | "not-loaded"} kind
   * @param {string} [cause]
   */
  constructor(kind, cause = "") {
    super(cause);
    this.kind = kind;
  }
}
