/** @import { Bench, Figure } from "./harness.js" */
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { longestTask, openPage, quantile } from "./harness.js";

const THREE_SETS = readFileSync(new URL("../tests/programs/three-sets.py", import.meta.url), "utf8");
/** It looks along the column and both diagonals of a grid, square by square: 300,000 lines at n = 8. */
const GRID = `n = 8
grid = [[0] * n for _ in range(n)]
def is_safe(row, col):
    for step in (0, -1, 1):
        r, c = row - 1, col + step
        while r >= 0 and 0 <= c < n:
            if grid[r][c]:
                return False
            r -= 1
            c += step
    return True
def fill(row):
    if row == n:
        return 1
    total = 0
    for col in range(n):
        if is_safe(row, col):
            grid[row][col] = 1
            total += fill(row + 1)
            grid[row][col] = 0
    return total
print(fill(0))`;

/** The resident memory of all the browser's page processes. The sandbox's heap cannot be weighed from outside it. */
function megabytes() {
  const processes = execSync("ps -A -o rss= -o args=", { encoding: "utf8" }).split("\n");
  return (
    processes.reduce((sum, line) => sum + (line.includes("--type=renderer") ? Number.parseInt(line, 10) : 0), 0) / 1000
  );
}

/**
 * Runs in the page: does something, and gives the time until an element is there.
 * @param {Element} control
 * @param {{ selector: string, share?: number }} wanted With a share, the control is a slider to set that far.
 */
async function timeUntil(control, { selector, share }) {
  const [root, input] = [/** @type {ShadowRoot} */ (control.getRootNode()), /** @type {HTMLInputElement} */ (control)];
  const start = performance.now();
  if (share === undefined) input.click();
  else {
    input.valueAsNumber = share * Number(input.max);
    input.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  }
  do await new Promise(requestAnimationFrame);
  while (!root.querySelector(selector));
  return performance.now() - start;
}

/**
 * A reader's Python program, with the runtime loaded.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function programs(bench) {
  const page = await openPage(bench, "mode=check&input=python&n=6");
  const button = page.locator(".run-bar .primary");
  /** @param {string} code */
  async function run(code) {
    await page.getByRole("textbox").fill(code);
    // A reader takes longer than this to edit, and the next interpreter starts meanwhile.
    await page.waitForTimeout(1500);
    const time = await button.evaluate(timeUntil, { selector: ".two-maps .bars-on-board" });
    await page.getByRole("button", { name: "Run", exact: true }).waitFor();
    return time;
  }
  const first = await run(THREE_SETS);
  const small = [await run(THREE_SETS), await run(THREE_SETS), await run(THREE_SETS)];
  await page.waitForTimeout(1500);
  const before = megabytes();
  const grid = await run(GRID);
  await page.waitForTimeout(1500);
  const grown = megabytes() - before;

  const slider = await page.getByRole("slider").evaluateHandle((input) => input);
  const jumps = [];
  for (const share of [0.2, 0.99, 0.5, 0.8]) {
    jumps.push(await slider.evaluate(timeUntil, { selector: ".inspected [aria-busy=false]", share }));
  }
  const handle = await button.evaluateHandle((element) => element);
  await bench.browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await handle.evaluate(timeUntil, { selector: ".inspected [aria-busy=false]" });
  const longest = longestTask(await bench.browser.stopTracing());
  await page.close();
  return [
    { name: "The first run of Python, with its start", value: first, unit: "ms" },
    { name: "A verdict on a program at n = 6", value: quantile(small, 0.5), unit: "ms", atMost: 500 },
    { name: "The grid solver at n = 8, ready to scrub", value: grid, unit: "ms", atMost: 2000 },
    { name: "Its memory beyond the runtime", value: grown, unit: "MB", atMost: 100 },
    { name: "Its variables after a jump, slowest of 4", value: quantile(jumps, 1), unit: "ms", atMost: 500 },
    { name: "Longest main-thread task of its run", value: longest.elapsed, unit: "ms", atMost: 50 },
  ];
}
