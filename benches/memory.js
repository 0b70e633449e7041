/** @import { Bench, Figure } from "./harness.js" */
import { openBlank } from "./harness.js";

/**
 * The size of the wasm memory after much work, over the same after little.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function memory(bench) {
  const figures = [];
  const jobs = [
    { name: "`Search` memory, 2,000,000 steps over 1,000", work: search, amounts: [1000, 2_000_000] },
    { name: "`<n-queens>` memory, after 200 more mounts than 10", work: mount, amounts: [10, 200] },
  ];
  for (const { name, work, amounts } of jobs) {
    const { page, wasmBytes } = await openBlank(bench);
    const sizes = [];
    for (const amount of amounts) {
      await page.evaluate(work, { url: bench.url, amount });
      sizes.push(await wasmBytes());
    }
    figures.push({ name, value: sizes[1] / sizes[0], unit: "×", atMost: 1 });
    await page.close();
  }
  return figures;
}

/** @param {{ url: string, amount: number }} job */
async function search({ url, amount }) {
  /** @type {typeof import("../js/solver.js")} */
  const { default: init, Search } = await import(`${url}solver.js`);
  await init();
  const search = new Search(16);
  while (search.position < amount) search.step();
}

/** @param {{ url: string, amount: number }} job */
async function mount({ url, amount }) {
  await import(`${url}n-queens.js`);
  for (let cycle = 0; cycle < amount; cycle++) {
    document.body.innerHTML = `<n-queens step="982" autoplay panels="controls narration solutions"></n-queens>`;
    await document.querySelector("n-queens")?.ready;
    await new Promise(requestAnimationFrame);
  }
}
