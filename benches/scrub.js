/** @import { Bench, Figure } from "./harness.js" */
import { openPage, quantile } from "./harness.js";

const SEARCHES = { backtracking: "", "forward checking": "mode=compare&method=forward-checking" };

/**
 * From the map's input event to the new step being in the DOM and laid out.
 * After a far jump the list of solutions refills in a later task, which is not counted.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function scrub(bench) {
  const figures = [];
  for (const [method, query] of Object.entries(SEARCHES)) {
    const page = await openPage(bench, `n=12&${query}`);
    const times = await page.getByRole("slider", { name: "Timeline" }).evaluate(scrubAround);
    await page.close();
    for (const [which, fraction] of Object.entries({ median: 0.5, "95th percentile": 0.95, slowest: 1 })) {
      const name = `Scrub ${method} at n = 12, ${which} of ${times.length}`;
      figures.push({ name, value: quantile(times, fraction), unit: "ms", atMost: 16 });
    }
  }
  return figures;
}

/** @param {HTMLInputElement} slider */
async function scrubAround(slider) {
  const times = [];
  for (let index = 1; index <= 200; index++) {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    // Multiples of the golden ratio land all over the search, each far from the last.
    const step = Math.floor(((index * 0.618034) % 1) * Number(slider.max));
    const label = `Step ${step.toLocaleString("en")} `;
    const drawn = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (slider.ariaValueText?.startsWith(label)) resolve(observer.disconnect());
      });
      observer.observe(slider, { attributes: true });
    });
    const start = performance.now();
    slider.value = String(step);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await drawn;
    slider.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}
