import { readFileSync } from "node:fs";
import { expect, test } from "./blog.js";
import { DIST } from "./server.js";

const FIGURE = `<n-queens n="4" step="31" panels="controls narration solutions tree code"><a href="/">Fallback</a></n-queens>`;
const policy = (sources) => ({ "Content-Security-Policy": `default-src 'none'; ${sources}` });
const CORS = { "Access-Control-Allow-Origin": "*" };

/** Answers requests for wasm in its own way. */
function interceptWasm(blog, answer) {
  const usual = blog.serveFile;
  blog.serveFile = (request, response, proceed) =>
    request.url.endsWith(".wasm")
      ? answer(response, readFileSync(DIST + request.url))
      : usual(request, response, proceed);
}

test("it works under the least policy, with a wrong wasm MIME type", async ({ blog, page }) => {
  const complaints = [];
  page.on("console", (message) => message.text().includes("favicon") || complaints.push(message.text()));
  blog.postHeaders = policy(`script-src ${blog.files.origin} 'wasm-unsafe-eval'; connect-src ${blog.files.origin}`);
  interceptWasm(blog, (response, wasm) => response.writeHead(200, { ...CORS, "Content-Type": "text/plain" }).end(wasm));
  await blog.publish(FIGURE);
  await blog.figure().press("Next solution");
  await blog.figure().expectQueens("c4 a3 d2 b1");
  await expect(page.locator(".squares")).toHaveCSS("position", "relative");
  expect(complaints).toEqual([]);
});

const FAILURES = {
  "'wasm-unsafe-eval' in script-src": (blog) => {
    blog.postHeaders = policy(`script-src ${blog.files.origin}; connect-src ${blog.files.origin}`);
  },
  "in connect-src": (blog) => {
    blog.postHeaders = policy(`script-src ${blog.files.origin} 'wasm-unsafe-eval'`);
  },
  "scripts beside n-queens.js did not load": (blog) => {
    blog.postHeaders = policy(`script-src ${blog.base}n-queens.js`);
  },
  "must send the CORS header": (blog) => interceptWasm(blog, (response, wasm) => response.end(wasm)),
  "answered 404": (blog) => interceptWasm(blog, (response) => response.writeHead(404, CORS).end()),
  "did not run as WebAssembly": (blog) => interceptWasm(blog, (response) => response.writeHead(200, CORS).end("<p>")),
  "could not be reached": (blog) => interceptWasm(blog, (response) => response.destroy()),
};

for (const [cause, arrange] of Object.entries(FAILURES)) {
  test(`a failed load keeps the fallback, and says: ${cause}`, async ({ blog, page }) => {
    arrange(blog);
    await blog.publish(FIGURE);
    await expect(blog.figure().alert).toContainText(cause);
    await expect(page.getByText("Fallback")).toBeVisible();
    await expect(blog.figure().element.evaluate((figure) => figure.ready)).rejects.toThrow(cause);
  });
}

test("the iframe works in a sandbox, fits its frame, and posts its height", async ({ blog, page }) => {
  await blog.publishBare(`
    <script>addEventListener("message", ({ data }) => { window.posted = data })</script>
    <iframe sandbox="allow-scripts" src="${blog.base}embed.html?n=4&step=30#?secret=abc" width="360" height="460"></iframe>`);
  await blog.frame().press("Step forward");
  await expect(blog.frame().narration).toContainText("Solution 1");
  const overflow = () => page.frames()[1].evaluate(() => document.documentElement.scrollHeight - innerHeight);
  expect(await overflow()).toBe(0);

  await expect.poll(() => page.evaluate(() => window.posted?.type)).toBe("nqueens-height");
  const board = page.frameLocator("iframe").locator(".board");
  expect((await board.boundingBox()).width).toBeLessThan(250);
  await page.locator("iframe").evaluate((frame) => frame.setAttribute("height", posted.height));
  await expect.poll(async () => (await board.boundingBox()).width).toBeCloseTo(320, -1);
  expect(await overflow()).toBe(0);
});
