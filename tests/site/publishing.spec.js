import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import sirv from "sirv";
import { App, expect, test } from "./blog.js";
import { chooseOutput, snippetOf } from "./dialog.js";
import { listen } from "./server.js";

/** Ours, a direct dependency's, an indirect one's, and nothing that only the command uses. */
function expectNotices(text) {
  for (const notice of ["The nqueens contributors", "Apache License", "  yew 0.", "  miniz_oxide 0."]) {
    expect(text).toContain(notice);
  }
  expect(text).not.toContain("  clap ");
}

async function download(app, button) {
  const [file] = await Promise.all([
    app.page.waitForEvent("download"),
    app.page.getByRole("dialog").getByRole("button", { name: button, exact: true }).click(),
  ]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

test("the zip, unpacked on a host, is a whole copy that passes the dialog's test", async ({ blog, page }) => {
  const app = new App(page, blog.base);
  await app.open("n=4&step=31");
  await app.press("Embed");
  await page.getByText("Where the files are hosted").click();
  execFileSync("python3", [
    "-m",
    "zipfile",
    "-e",
    await download(app, "Download the files"),
    test.info().outputPath("site"),
  ]);
  expectNotices(readFileSync(test.info().outputPath("site/nqueens/LICENSES.txt"), "utf8"));
  const files = sirv(test.info().outputPath("site"), { dev: true });
  let intercept = () => false;
  const host = await listen((request, response) => {
    response.setHeader("Access-Control-Allow-Origin", "*");
    response.setHeader("Cache-Control", "no-store");
    if (!intercept(request.url, response)) files(request, response);
  });

  await page.getByRole("textbox", { name: "Address" }).fill(`${host.origin}/nqueens/article.html`);
  const outcomes = {
    "send the CORS header": (_, response) => response.removeHeader("Access-Control-Allow-Origin"),
    "answered 404": (url, response) => url.includes("engine_bg") && response.writeHead(404).end(),
    "app.js": (url, response) => url.endsWith("/app.js") && response.writeHead(404).end(),
    "keys.js": (url, response) => url.endsWith("/keys.js") && response.writeHead(404).end(),
    "es.po": (url, response) => url.endsWith("/es.po") && response.writeHead(404).end(),
    "not as JavaScript": (url, response) => url.includes("figure.js") && response.end("text"),
    "is damaged": (url, response) => url.includes("app_bg") && response.end("<p>"),
    "It works": () => false,
  };
  for (const [outcome, arrange] of Object.entries(outcomes)) {
    intercept = arrange;
    await app.press("Test");
    await expect(page.getByRole("dialog").getByRole("status")).toContainText(outcome);
  }
  // The copy of an earlier release has no list of its files.
  for (const [outcome, missing] of [
    ["engine_bg.wasm", /files.json|engine_bg/],
    ["It works", /files.json/],
  ]) {
    intercept = (url, response) => missing.test(url) && response.writeHead(404).end();
    await app.press("Test");
    await expect(page.getByRole("dialog").getByRole("status")).toContainText(outcome);
  }
  await blog.publishBare(await snippetOf(page, "Element"));
  await blog.figure().expectQueens("b4 d3 a2 c1");

  await app.open("mode=check&input=python");
  await app.press("Embed");
  await page.getByText("Where the files are hosted").click();
  for (const [address, outcome] of [
    [`${host.origin}/nqueens/`, "runs Python, which the zip leaves out"],
    [blog.base, "All the files are there"],
  ]) {
    await page.getByRole("textbox", { name: "Address" }).fill(address);
    await app.press("Test");
    await expect(page.getByRole("dialog").getByRole("status")).toContainText(outcome);
  }

  await new App(page, `${host.origin}/nqueens/`).open();
  await app.press("Embed");
  await page.getByText("Where the files are hosted").click();
  await expect(page.getByRole("dialog")).toContainText("nothing to upload");
  host.close();
});

test("the saved page works from the disk with no network, and its words stay text", async ({ blog, page, context }) => {
  const app = new App(page, blog.base);
  const caption = `"></title></script><b>Ours`;
  await app.open(`mode=solutions&n=13&caption=${encodeURIComponent(caption)}`);
  await app.press("Embed");
  await chooseOutput(page, "HTML");
  const file = await download(app, "Download");
  await context.setOffline(true);
  await page.goto(pathToFileURL(file).href);
  await expect(page.getByRole("group", { name: "Count" })).toContainText("73,712");
  await expect(page.locator(".caption")).toHaveText(caption);
  await expect(page).toHaveTitle(caption);
  expectNotices(await page.locator("#licences").textContent());
});

/** Runs in the page: counts the workers' answers to requests, which are bytes, unlike their greeting. */
function countReplies() {
  window.replies = 0;
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => data instanceof Uint8Array && window.replies++);
    }
  };
}

test("the saved page counts in Spanish, with workers or with none, and in a notebook", async ({ blog, page }) => {
  const app = new App(page, blog.base);
  await app.open("mode=solutions&n=13&lang=es");
  await page.locator("[aria-haspopup=dialog]").click();
  await chooseOutput(page, "HTML");
  const file = await download(app, "Descargar");
  const expectCount = (root) => expect(root.getByRole("group", { name: "Contar" })).toContainText(/73\s712 soluciones/);
  const requested = [];
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || requested.push(request.url()));

  await page.addInitScript(countReplies);
  await page.goto(pathToFileURL(file).href);
  await expectCount(page);
  expect(await page.evaluate(() => window.replies)).toBeGreaterThan(0);
  expect(requested).toEqual([page.url()]);

  await blog.publishBare(`<iframe width="900" height="600"></iframe>`);
  await page
    .locator("iframe")
    .evaluate((frame, html) => frame.setAttribute("srcdoc", html), readFileSync(file, "utf8"));
  await expectCount(page.frameLocator("iframe"));

  await page.addInitScript(() => delete window.Worker);
  await page.goto(pathToFileURL(file).href);
  await expectCount(page);
});
