// The one-file page has no files beside it. It carries them as data addresses, which js/lib/publishing.js writes.
// In that page's script, esbuild puts this class in the place of `URL`, so that
// `new URL("./app_bg.wasm", import.meta.url)` gives the file that is carried.

/** @type {Map<string | globalThis.URL, string>} */
const files = new Map(JSON.parse(document.getElementById("files")?.textContent ?? "[]"));

export class URL extends globalThis.URL {
  /**
   * @param {string | globalThis.URL} address
   * @param {string | globalThis.URL} [base]
   */
  constructor(address, base) {
    super(files.get(address) ?? address, base);
  }
}
