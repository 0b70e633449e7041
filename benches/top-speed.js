/** @import { Bench, Figure } from "./harness.js" */
import { longestTask, openPage } from "./harness.js";

/**
 * From the click on Play to the frame after the last step, and the longest task on the way.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function topSpeed(bench) {
  /** @type {Figure[]} */
  const figures = [];
  for (const [n, atMost] of [[8, 1000], [12, 5000], [14]]) {
    const page = await openPage(bench, `n=${n}&speed=max`);
    // Playwright injects its own large script on first use, which must not land in the trace.
    const play = await page.getByRole("button", { name: "Play" }).evaluateHandle((button) => button);
    await bench.browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
    const value = await play.evaluate(playToTheEnd);
    const longest = longestTask(await bench.browser.stopTracing());
    figures.push(
      { name: `All of n = ${n} at top speed`, value, unit: "ms", atMost },
      { name: `Longest main-thread task, n = ${n}`, value: longest.elapsed, unit: "ms", atMost: 50 },
      { name: `Most processor time in one task, n = ${n}`, value: longest.processor, unit: "ms" },
    );
    await page.close();
  }
  return figures;
}

/** @param {HTMLElement | SVGElement} button */
async function playToTheEnd(button) {
  const narration = /** @type {ShadowRoot} */ (button.getRootNode()).querySelector(".narration");
  const start = performance.now();
  /** @type {HTMLElement} */ (button).click();
  while (!narration?.textContent?.includes("Nothing is left to try")) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}
