/** @import { Bench, Figure } from "./harness.js" */
import { execFileSync } from "node:child_process";
import { loadSolver, openPage, quantile, SOLVER } from "./harness.js";

const N = 16;

/**
 * The counter against plain JavaScript, and the native counter against the wasm one, all on one thread.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function count(bench) {
  const inNode = await race({ solver: SOLVER, n: N });
  const page = await openPage(bench, "");
  const inChromium = await page.evaluate(race, { solver: `${bench.url}solver.js`, n: N });
  await page.close();

  execFileSync("cargo", ["build", "--quiet", "--release"]);
  const command = `${process.env.CARGO_TARGET_DIR ?? "target"}/release/nqueens`;
  const { count: inWasm } = await loadSolver();
  // A shared machine's speed changes from one second to the next, so the two take turns.
  const gains = Array.from({ length: 5 }, () => {
    const start = performance.now();
    execFileSync(command, ["count", `${N + 1}`, "--threads", "1"]);
    const middle = performance.now();
    inWasm(N + 1);
    return (performance.now() - middle) / (middle - start);
  });
  const nativeGain = quantile(gains, 0.5);
  return [
    { name: `\`count(${N})\` in Node`, value: inNode.wasm, unit: "ms" },
    {
      name: "Its speed over the JavaScript baseline, Node",
      value: inNode.baseline / inNode.wasm,
      unit: "×",
      atLeast: 25,
    },
    { name: "The same in Chromium", value: inChromium.baseline / inChromium.wasm, unit: "×", atLeast: 25 },
    { name: `Speed of \`nqueens count ${N + 1}\` over wasm`, value: nativeGain, unit: "×", atLeast: 1.4 },
  ];
}

/**
 * The baseline is a recursive bitmask search, halved by mirror symmetry. `n` must be even.
 * @param {{ solver: string, n: number }} job
 */
export async function race({ solver, n }) {
  /** @type {typeof import("../js/solver.js")} */
  const { default: init, count } = await import(solver);
  await init();
  /** @type {(free: number, left: number, right: number, within: number) => number} */
  const search = (free, left, right, within) => {
    if (free === 0) return 1;
    let found = 0;
    for (let safe = free & within & ~(left | right); safe !== 0; safe &= safe - 1) {
      const queen = safe & -safe;
      found += search(free ^ queen, (left | queen) << 1, (right | queen) >> 1, -1);
    }
    return found;
  };
  const timed = (/** @type {() => number} */ run) => {
    const start = performance.now();
    return { total: run(), ms: performance.now() - start };
  };
  const baseline = timed(() => 2 * search((1 << n) - 1, 0, 0, (1 << (n / 2)) - 1));
  const [, ...warm] = [0, 1, 2, 3].map(() => timed(() => count(n).total));
  if (warm[0].total !== baseline.total) throw new Error("the two counts differ");
  return { baseline: baseline.ms, wasm: warm.map(({ ms }) => ms).sort((a, b) => a - b)[1] };
}
