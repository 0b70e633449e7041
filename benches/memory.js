/** @import { Bench, Figure } from "./harness.js" */
import { openPage } from "./harness.js";

/**
 * The solver's wasm memory after many steps, over the same after few.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function memory(bench) {
  const page = await openPage(bench, "");
  const value = await page.evaluate(measureGrowth, `${bench.url}solver.js`);
  await page.close();
  return [{ name: "`Search` memory, 2,000,000 steps over 1,000", value, unit: "×", atMost: 1 }];
}

/** @param {string} solverUrl */
async function measureGrowth(solverUrl) {
  // The solver keeps its memory private, so it is caught on the way in.
  const instantiate = WebAssembly.instantiateStreaming;
  let bytes = () => NaN;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given);
    bytes = () => /** @type {WebAssembly.Memory} */ (made.instance.exports.memory).buffer.byteLength;
    return made;
  };
  /** @type {typeof import("../js/solver.js")} */
  const { default: init, Search } = await import(solverUrl);
  await init();
  const search = new Search(16);
  while (search.position < 1000) search.step();
  const early = bytes();
  while (search.position < 2_000_000) search.step();
  return bytes() / early;
}
