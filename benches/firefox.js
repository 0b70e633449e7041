/** @import { Bench, Figure } from "./harness.js" */
import { startFirefox } from "../tests/engines/browsers.js";
import { race } from "./count.js";

const N = 16;

/**
 * The race of count.js in Firefox, if `want_firefox` in scripts/lib/tools.sh has found one.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function firefox({ url }) {
  if (!process.env.FIREFOX || !process.env.GECKODRIVER) return [];
  const { driver, close } = await startFirefox();
  try {
    await driver.manage().setTimeouts({ script: 300_000 });
    // Any document of the site's origin will do, and this one starts no work of its own.
    await driver.get(`${url}icon.svg`);
    /** @type {Awaited<ReturnType<typeof race>>} */
    const { baseline, wasm } = await driver.executeScript(race, { solver: `${url}solver.js`, n: N });
    return [{ name: "Speed over the JavaScript baseline, Firefox", value: baseline / wasm, unit: "×" }];
  } finally {
    await close();
  }
}
