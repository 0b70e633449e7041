/** @import { Bench, Figure } from "./harness.js" */
import { openPage } from "./harness.js";

/**
 * From the click on "Can it be completed?" to the answer, on a fresh page. The empty board is the hardest.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function completion(bench) {
  const figures = [];
  for (const [board, queens] of Object.entries({ "one queen": "a1", "an empty board": "" })) {
    const page = await openPage(bench, `mode=play&n=12&queens=${queens}`);
    const value = await page.getByRole("button", { name: "Can it be completed?" }).evaluate(timeAnswer);
    figures.push({ name: `Completion check at n = 12, ${board}`, value, unit: "ms", atMost: 50 });
    await page.close();
  }
  return figures;
}

/** @param {HTMLElement} button */
async function timeAnswer(button) {
  const root = /** @type {ShadowRoot} */ (button.getRootNode());
  const answered = new Promise((resolve) => {
    const check = () => root.querySelector(".sentence")?.textContent?.includes("exactly") && resolve(null);
    new MutationObserver(check).observe(root, { subtree: true, childList: true, characterData: true });
  });
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  button.click();
  await answered;
  return performance.now() - start;
}
