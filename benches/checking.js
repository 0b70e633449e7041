/** @import { Bench, Figure } from "./harness.js" */
import { loadSolver, openPage } from "./harness.js";

/**
 * Check mode on every solution of n = 12, drawn as spaced grids, and on ten times as many boards.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function checking(bench) {
  const { solutionAt } = await loadSolver();
  const row = (/** @type {string} */ square) =>
    [..."abcdefghijkl"].map((file) => (file === square[0] ? "Q" : ".")).join(" ");
  const boards = Array.from({ length: 14_200 }, (_, index) => `${solutionAt(12, index)?.map(row).join("\n")}\n\n`);
  const [once, tenTimes] = [await check(bench, boards.join(""), 1), await check(bench, boards.join(""), 10)];
  return [
    { name: "Checking all 14,200 boards of n = 12", value: once, unit: "ms", atMost: 1000 },
    { name: "Time for ten times as many, over that", value: tenTimes / once, unit: "×", atMost: 10 },
  ];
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
        const look = () => narration.textContent.includes("is missing") && resolve(null);
        new MutationObserver(look).observe(narration, { subtree: true, characterData: true, childList: true });
      });
      return performance.now() - start;
    },
    { text, copies },
  );
  await page.close();
  return ms;
}
