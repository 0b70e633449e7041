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
  "send the CORS header": (blog) => interceptWasm(blog, (response, wasm) => response.end(wasm)),
  "the file may be missing": (blog) => interceptWasm(blog, (response) => response.writeHead(404).end()),
  "answered 404": (blog) => interceptWasm(blog, (response) => response.writeHead(404, CORS).end()),
  "did not run as WebAssembly": (blog) => interceptWasm(blog, (response) => response.writeHead(200, CORS).end("<p>")),
  "app_bg.wasm could not be reached": (blog) => interceptWasm(blog, (response) => response.destroy()),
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

for (const file of ["figure.js", "app.js", "app_bg.wasm"]) {
  test(`a figure whose ${file} failed to arrive loads by its button, or once the browser is online`, async ({
    blog,
    page,
  }) => {
    let isDown = true;
    await page.route(`**/${file}`, (route) => (isDown ? route.abort() : route.continue()));
    await blog.publish(FIGURE + FIGURE);
    await expect(page.getByRole("alert")).toHaveCount(2);
    await blog.figure().press("Try again");
    await expect(page.getByRole("alert")).toHaveCount(2);
    isDown = false;
    await blog.figure().press("Try again");
    await blog.figure().expectQueens("b4 d3 a2 c1");
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await blog.figure(1).expectQueens("b4 d3 a2 c1");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a download that stalls is given up", async ({ blog, page }) => {
  await page.clock.install();
  interceptWasm(blog, (response, wasm) => response.writeHead(200, CORS).write(wasm.subarray(0, 9000)));
  await Promise.all([page.waitForResponse("**/*.wasm"), blog.publish(FIGURE)]);
  await expect(async () => {
    await page.clock.fastForward(21_000);
    await expect(blog.figure().alert).toContainText("stalled", { timeout: 500 });
  }).toPass();
});

test("a missing engine is an error event, and one failed worker does not end the others", async ({ blog, page }) => {
  await page.route("**/engine_bg.wasm", (route) => route.fulfill({ status: 404, headers: CORS }));
  const listen = `<script>addEventListener("nqueens-error", ({ detail }) => { document.title = detail.message })</script>`;
  await blog.publish(`${listen}<n-queens mode="solutions" n="15"></n-queens>`);
  await expect(page).toHaveTitle(/answered 404 for .*engine_bg.wasm/);

  await page.unrouteAll();
  const usual = blog.serveFile;
  blog.serveFile = (request, response, proceed) =>
    request.url.endsWith("/worker.js") ? response.writeHead(500).end() : usual(request, response, proceed);
  await blog.publish(`<n-queens mode="solutions" n="13"></n-queens>`);
  await expect(page.getByRole("group", { name: "Count" })).toContainText("73,712");
  blog.serveFile = usual;
  await Promise.all([
    page.waitForEvent("worker"),
    blog.figure().element.evaluate((figure) => figure.setAttribute("n", "15")),
  ]);
});

const OLD_BROWSERS = {
  "colour mixing": () => Object.assign(CSS, { supports: () => false }),
  "adopted style sheets": () => {
    delete Document.prototype.adoptedStyleSheets;
    delete ShadowRoot.prototype.adoptedStyleSheets;
    delete CSSStyleSheet.prototype.replaceSync;
  },
};

for (const [feature, remove] of Object.entries(OLD_BROWSERS)) {
  test(`a browser with no ${feature} keeps the fallback, and is told that it is too old`, async ({ blog, page }) => {
    await page.addInitScript(remove);
    await blog.publish(FIGURE);
    await expect(blog.figure().alert).toContainText("too old. It needs Chrome 111");
    await expect(page.getByText("Fallback")).toBeVisible();
    for (const name of ["index.html", "embed.html"]) {
      await page.goto(blog.base + name);
      await expect(page.getByRole("alert")).toContainText("too old. It needs Chrome 111");
    }
  });
}

test("the iframe posts its height again when that changes", async ({ blog, page }) => {
  await blog.publishBare(`
    <script>addEventListener("message", ({ data }) => { window.posted = data.height })</script>
    <iframe src="${blog.base}embed.html?n=4&speed=warp" width="360" height="900"></iframe>`);
  await expect.poll(() => page.evaluate(() => window.posted)).toBeGreaterThan(0);
  const withMessage = await page.evaluate(() => window.posted);
  await blog.frame().press("Dismiss");
  await expect.poll(() => page.evaluate(() => window.posted)).toBeLessThan(withMessage);
});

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
