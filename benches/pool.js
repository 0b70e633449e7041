/** @import { Bench, Figure } from "./harness.js" */
import { openPage, workerMegabytes } from "./harness.js";

const N = 18;

/**
 * The page's count on two workers against one, and a worker's memory.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function pool(bench) {
  const [one, two] = [await countOn(bench, 1), await countOn(bench, 2)];
  const page = await openPage(bench, "mode=solutions&n=20");
  await page.getByRole("button", { name: "Count" }).click();
  await page.getByText("left.").waitFor();
  const megabytes = await workerMegabytes(page);
  await page.close();
  return [
    { name: `The page's count at n = ${N}, one worker`, value: one, unit: "ms" },
    { name: "Speed of two workers over one", value: one / two, unit: "×", atLeast: 1.8 },
    { name: "A worker's memory at n = 20", value: megabytes, unit: "MB", atMost: 32 },
  ];
}

/**
 * @param {Bench} bench
 * @param {number} workers
 */
async function countOn(bench, workers) {
  const page = await openPage(bench, `mode=solutions&n=${N}`);
  await page.getByText("120 solutions so far").waitFor();
  const ms = await page.getByRole("group", { name: "Count" }).evaluate(async (counter, value) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value });
    const start = performance.now();
    counter.querySelector("button")?.click();
    await new Promise((resolve) => {
      const check = () => counter.textContent.includes("board has") && resolve(null);
      new MutationObserver(check).observe(counter, { subtree: true, characterData: true, childList: true });
    });
    return performance.now() - start;
  }, workers);
  await page.close();
  return ms;
}
