/** @import { Bench, Figure } from "./harness.js" */
import { gzipSync } from "node:zlib";

/**
 * Everything that the page requests before the board is up, each file gzipped.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function download({ browser, url }) {
  const page = await browser.newPage();
  /** @type {Promise<Buffer>[]} */
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto(url);
  await page.getByRole("grid").waitFor();
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0);
  await page.close();
  return [{ name: "First load of the page, gzipped", value: bytes / 1000, unit: "KB", atMost: 150 }];
}
