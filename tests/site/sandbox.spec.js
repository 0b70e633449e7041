// What a program can reach, and what ends it.
import { expect, test } from "./blog.js";
import { editor, runnerIn, runOnPage } from "./programs.js";
import { listen } from "./server.js";

/** A script that tries each way out, and resolves to what it found. */
const probe = (origin) => `(async () => {
  const ways = {
    fetch: () => fetch("${origin}/fetch", { mode: "no-cors" }).then((response) => { if (response.url === "" && response.type === "default") throw 0 }),
    ownFetch: () => WorkerGlobalScope.prototype.fetch.call(globalThis, "${origin}/own", { mode: "no-cors" }),
    request: () => { const request = new XMLHttpRequest(); request.open("GET", "${origin}/request", false); request.send() },
    module: () => import("${origin}/module.js"),
    socket: () => new Promise((open, fail) => Object.assign(new WebSocket("${origin.replace("http", "ws")}"), { onopen: open, onerror: fail })),
    database: () => indexedDB.open("kept"),
    cache: () => caches.open("kept"),
    page: () => parent.document,
  };
  const open = [];
  for (const [name, way] of Object.entries(ways)) try { await way(); open.push(name) } catch {}
  return "open: [" + open + "] origin: " + origin;
})()`;

test("a program has no network, no storage and no page", async ({ blog }) => {
  const asked = [];
  const outside = await listen((request, response) => response.end(asked.push(request.url) && ""));
  const script = await runnerIn(blog, "javascript");
  // Its result is thrown, since a run does not wait for the network.
  const start = `globalThis.found = eval(${JSON.stringify(probe(outside.origin))})`;
  const wait =
    "let text; found.then((result) => { text = result }); (function poll() { text ? console.log(text) : setTimeout(poll) })()";
  expect((await script(`${start}; ${wait}`)).output).toBe("open: [] origin: null\n");

  const python = await runnerIn(blog, "python");
  const request = `import js\nr = js.XMLHttpRequest.new()\nr.open("GET", "${outside.origin}/python", False)\nr.send()`;
  expect((await python(request)).fault).toMatchObject({ kind: "crash" });
  await blog.page.evaluate((origin) => fetch(`${origin}/page`, { mode: "no-cors" }), outside.origin);
  expect(asked).toEqual(["/page"]);
  outside.close();
});

test("no run sees the one before, and a dead interpreter is replaced", async ({ blog }) => {
  const run = await runnerIn(blog, "python");
  await run("import math\nmath.left = 1");
  expect((await run("import math\nprint(hasattr(math, 'left'))")).output).toBe("False\n");
  expect((await run("import os\nprint('before')\nos.abort()")).outcome).toBe("unknown");
  await expect(blog.figure().narration).toContainText("brought the interpreter down");
  expect((await run("print([1, 3, 0, 2])")).outcome).toBe("right");
});

test("Stop ends a program at once, and keeps what ran", async ({ app, page }) => {
  await app.open("mode=check&input=javascript");
  await editor(app).fill("console.log('started')\nfor (let i = 0; ; i++) {}");
  const worker = page.waitForEvent("worker", (worker) => worker.url().startsWith("data:"));
  await app.press("Run");
  await worker;
  await expect(page.locator("iframe")).toHaveCount(1);
  await app.press("Stop");
  await expect(app.narration).toContainText("You stopped your program");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("a flood of output ends at the limit, and stays text", async ({ app, page }) => {
  await app.open("mode=check&input=javascript");
  await runOnPage(app, "for (let i = 0; ; i++) console.log('<img src=x>', i)");
  await expect(app.narration).toContainText("more than the limit of 1,000,000 characters");
  await expect(page.getByRole("group", { name: "Output" })).toContainText("<img src=x> 5");
  await expect(page.locator("img")).toHaveCount(0);
});

test("under the documented policy it runs, and where the frame is barred nothing does", async ({ blog }) => {
  const { origin } = blog.files;
  const policy = `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}`;
  blog.postHeaders = { "Content-Security-Policy": `${policy}; frame-src ${origin}` };
  expect((await (await runnerIn(blog, "python"))("print([1, 3, 0, 2])")).outcome).toBe("right");
  await expect(blog.page.locator(".cm-scroller")).toHaveCSS("display", "flex");
  blog.postHeaders = { "Content-Security-Policy": policy };
  await expect((await runnerIn(blog, "javascript"))("console.log(1)")).rejects.toThrow("so nothing is run");
});

test("a copy with no Python says so, and a runtime loads once, on its first run", async ({ blog }) => {
  const serveFile = blog.serveFile;
  let hasPython = false;
  blog.serveFile = (request, response, proceed) =>
    serveFile(
      request,
      response,
      hasPython || !request.url.includes("/python/") ? proceed : () => response.writeHead(404).end(),
    );
  const run = await runnerIn(blog, "python");
  await expect(editor(blog.figure())).toBeVisible();
  expect(blog.requests.join()).not.toContain("python");
  await expect(run("print(1)")).rejects.toThrow("has no Python");
  hasPython = true;
  await run("print(1)");
  blog.requests = [];
  await run("print(2)");
  expect(blog.requests.join()).not.toContain("python");
});
