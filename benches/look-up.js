/** @import { Figure } from "./harness.js" */
import { loadSolver, quantile } from "./harness.js";

const N = 16;

/**
 * `solutionAt` over numbers spread across the whole list.
 * @returns {Promise<Figure[]>}
 */
export async function lookUp() {
  const { count, solutionAt } = await loadSolver();
  const { total } = count(N);
  const timed = (/** @type {number} */ index) => {
    const start = performance.now();
    solutionAt(N, index);
    return performance.now() - start;
  };
  const building = timed(total - 1);
  const times = Array.from({ length: 500 }, (_, nth) => timed(Math.floor(((nth * 0.618034) % 1) * total)));
  return [
    { name: `Building the index at n = ${N}`, value: building, unit: "ms" },
    { name: `Look-up at n = ${N}, median of 500`, value: quantile(times, 0.5), unit: "ms", atMost: 5 },
    { name: `Look-up at n = ${N}, slowest of 500`, value: quantile(times, 1), unit: "ms", atMost: 5 },
  ];
}
