/** @import { Bench, Figure } from "./harness.js" */
import { loadSolver, openPage, quantile } from "./harness.js";

const N = 16;

/**
 * `solutionAt` over numbers spread across the whole list.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function lookUp(bench) {
  const { count, solutionAt } = await loadSolver();
  const { total } = count(N);
  const timed = (/** @type {number} */ index) => {
    const start = performance.now();
    solutionAt(N, index);
    return performance.now() - start;
  };
  const building = timed(total - 1);
  const times = Array.from({ length: 500 }, (_, nth) => timed(Math.floor(((nth * 0.618034) % 1) * total)));
  const start = performance.now();
  solutionAt(N + 1, 95_815_103);
  const alone = performance.now() - start;
  const [oneWorker, twoWorkers] = [await onPage(bench, 1), await onPage(bench, 2)];
  return [
    {
      name: `The page's index at n = ${N + 1}, one worker, over \`solutionAt\``,
      value: oneWorker / alone,
      unit: "×",
      atMost: 1.3,
    },
    { name: "The same with two workers", value: twoWorkers / alone, unit: "×", atMost: 1 },
    { name: `Building the index at n = ${N}`, value: building, unit: "ms" },
    { name: `Look-up at n = ${N}, median of 500`, value: quantile(times, 0.5), unit: "ms", atMost: 5 },
    { name: `Look-up at n = ${N}, slowest of 500`, value: quantile(times, 1), unit: "ms", atMost: 5 },
  ];
}

/**
 * From the choice of the size until the list has its total.
 * @param {Bench} bench
 * @param {number} cores
 */
async function onPage(bench, cores) {
  const page = await openPage(bench, "mode=solutions");
  await page.evaluate((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
  const size = page.getByRole("textbox", { name: "Board size" });
  await size.fill(`${N + 1}`);
  const start = performance.now();
  await size.press("Enter");
  await page.getByText("95,815,104 solutions, and").waitFor({ timeout: 120_000 });
  const ms = performance.now() - start;
  await page.close();
  return ms;
}
