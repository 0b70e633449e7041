/** @import { Bench, Figure } from "./harness.js" */
import { gzipSync } from "node:zlib";

/**
 * Everything that the page requests before the board is up, each file gzipped.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function download({ browser, url }) {
  const [page, frame] = [await filesOf(browser, url), await filesOf(browser, `${url}embed.html`)];
  const entry = await gzippedSize(`${url}n-queens.js`);
  // The element has its entry script in place of the frame's own files, and loads the rest alike.
  const shared = frame.filter(({ name }) => !/embed\.html|frame\.js|\.css|\.svg/.test(name));
  const sum = (/** @type {{ size: number }[]} */ files) => files.reduce((total, file) => total + file.size, 0);
  return [
    { name: "First load of the page, gzipped", value: sum(page), unit: "KB", atMost: 350 },
    { name: "`<n-queens>` before it nears the viewport, gzipped", value: entry, unit: "KB", atMost: 4 },
    { name: "`<n-queens>` in all, gzipped", value: entry + sum(shared), unit: "KB", atMost: 350 },
  ];
}

/** @param {string} url */
const gzippedSize = async (url) => gzipSync(await (await fetch(url)).arrayBuffer(), { level: 9 }).length / 1000;

/**
 * @param {Bench["browser"]} browser
 * @param {string} url
 */
async function filesOf(browser, url) {
  const page = await browser.newPage();
  /** @type {string[]} */
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await page.goto(url);
  await page.getByRole("grid").waitFor();
  await page.close();
  // Each is fetched again, because the browser does not always keep a body that was streamed.
  return Promise.all(requested.map(async (name) => ({ name, size: await gzippedSize(name) })));
}
