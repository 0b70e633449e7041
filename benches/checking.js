/** @import { Bench, Figure } from "./harness.js" */
import { spawnSync } from "node:child_process";
import { loadSolver, openPage } from "./harness.js";

/**
 * Check mode on a buggy solver's boards, on a long log, and on every solution of n = 12 as spaced grids.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function checking(bench) {
  const { solutionAt } = await loadSolver();
  const row = (/** @type {string} */ square) =>
    [..."abcdefghijkl"].map((file) => (file === square[0] ? "Q" : ".")).join(" ");
  const boards = Array.from({ length: 14_200 }, (_, index) => `${solutionAt(12, index)?.map(row).join("\n")}\n\n`);
  const [once, tenTimes] = [await check(bench, boards.join(""), 1), await check(bench, boards.join(""), 10)];
  /** @type {(left: number[]) => number[][]} */
  const permutations = (left) =>
    left.length
      ? left.flatMap((col) => permutations(left.filter((other) => other !== col)).map((rest) => [col, ...rest]))
      : [[]];
  const oneDiagonal = permutations([0, 1, 2, 3, 4, 5, 6, 7]).filter(
    (cols) => new Set(cols.map((col, row) => row - col)).size === 8,
  );
  const causes = await check(bench, oneDiagonal.map((cols) => `[${cols}]\n`).join(""), 1);
  return [
    { name: "A verdict with its cause at n = 8", value: causes, unit: "ms", atMost: 300 },
    {
      name: "A log of 100,000 moves, ready to scrub",
      value: await check(bench, log(11, 100_000), 1),
      unit: "ms",
      atMost: 1000,
    },
    { name: "Checking all 14,200 boards of n = 12", value: once, unit: "ms", atMost: 1000 },
    { name: "Time for ten times as many, over that", value: tenTimes / once, unit: "×", atMost: 10 },
    { name: "Memory of `nqueens check` for a million boards", value: millionBoards(), unit: "MB", atMost: 150 },
  ];
}

/** The command's peak memory on the first million solutions of n = 15, as lists of columns. */
function millionBoards() {
  // Node cannot tell the memory of a process that has ended.
  const measure = `
import resource, subprocess, sys
solve = subprocess.Popen("target/release/nqueens solve 15 --format columns | head -1000000", shell=True, stdout=subprocess.PIPE)
subprocess.run(["target/release/nqueens", "check"], stdin=solve.stdout, stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)`;
  return Number.parseFloat(spawnSync("python3", ["-c", measure], { encoding: "utf8" }).stdout);
}

/**
 * The first placings of a right search.
 * @param {number} n
 * @param {number} moves
 */
function log(n, moves) {
  /** @type {string[]} */
  const lines = [];
  /** @param {number[]} queens */
  const solve = (queens) => {
    for (let col = 0; col < n && lines.length < moves; col++) {
      if (queens.some((other, row) => other === col || Math.abs(other - col) === queens.length - row)) continue;
      lines.push(`place ${queens.length} ${col}\n`);
      solve([...queens, col]);
    }
  };
  solve([]);
  return `n = ${n}\n${lines.join("")}`;
}

/**
 * From the paste to the verdict, on a page that has not yet loaded the engine.
 * @param {Bench} bench
 * @param {string} text
 * @param {number} copies
 */
async function check(bench, text, copies) {
  const page = await openPage(bench, "mode=check");
  const ms = await page.locator(".narration").evaluate(
    async (narration, { text, copies }) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text.repeat(copies));
      const start = performance.now();
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      await new Promise((resolve) => {
        const look = () => /missing|as far as/.test(narration.textContent) && resolve(null);
        new MutationObserver(look).observe(narration, { subtree: true, characterData: true, childList: true });
      });
      return performance.now() - start;
    },
    { text, copies },
  );
  await page.close();
  return ms;
}
