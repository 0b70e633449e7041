/** @import { Bench, Figure } from "./harness.js" */
import { openPage, quantile } from "./harness.js";

/**
 * From the click to the result, on a fresh page, so with the download and the start of a worker.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function starts(bench) {
  const times = [];
  for (let run = 0; run < 5; run++) {
    const page = await openPage(bench, "mode=compare&method=hill-climbing");
    times.push(await page.getByRole("button", { name: "Run 1,000 starts" }).evaluate(timeUntilAnswered));
    await page.close();
  }
  return [
    {
      name: "1,000 starts of hill climbing at n = 8, median of 5",
      value: quantile(times, 0.5),
      unit: "ms",
      atMost: 500,
    },
  ];
}

/** @param {HTMLElement} button */
async function timeUntilAnswered(button) {
  const start = performance.now();
  button.click();
  while (!button.parentElement?.textContent?.includes("were solved")) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}
