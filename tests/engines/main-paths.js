// The main paths, for an engine other than Chromium. The details are tested once, in tests/site.
import assert from "node:assert/strict";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Key } from "selenium-webdriver";
import sirv from "sirv";
import { layTrap } from "../site/lay-trap.js";
import { sample } from "../site/programs.js";
import { DIST, listen, serveSite } from "../site/server.js";
import { App } from "./app.js";

/** Runs in the page: notes each worker's answers to requests, which are bytes, unlike its greeting. */
function watchWorkers() {
  window.workerReplies = 0;
  window.Worker = class extends Worker {
    constructor(...settings) {
      super(...settings);
      this.addEventListener("message", ({ data }) => data instanceof Uint8Array && window.workerReplies++);
    }
  };
}

/** Someone's blog on one origin, and our files on another. `post` gives the address of a post with that body. */
async function serveBlog() {
  const serveFile = sirv(DIST, { dev: true });
  const files = await listen((request, response) => {
    response.setHeader("Access-Control-Allow-Origin", "*");
    serveFile(request, response);
  });
  const head = `<!doctype html><title>A post</title><script>(${watchWorkers})()</script>
    <script type="module" src="${files.origin}/n-queens.js"></script>`;
  const bodies = [];
  const posts = await listen((request, response) => {
    const body = bodies[request.url.slice(1)];
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(head + body);
  });
  const close = () => {
    files.close();
    posts.close();
  };
  return { post: (body) => `${posts.origin}/${bodies.push(body) - 1}`, close };
}

export function testMainPaths(engine, start) {
  describe(engine, { timeout: 300_000 }, () => {
    let site, blog, browser, driver, app;

    before(async () => {
      site = await serveSite();
      blog = await serveBlog();
      browser = await start();
      driver = browser.driver;
      await driver.manage().window().setRect({ width: 1280, height: 900 });
      app = new App(driver, site.url);
    });

    after(() => {
      site?.close();
      blog?.close();
      return browser?.close();
    });

    test("Search steps both ways, by button and by key, and plays to a solution", async () => {
      await app.open("n=4");
      await app.press("Step forward");
      await app.expectQueens("a4");
      await app.type(Key.ARROW_RIGHT);
      await app.expectNarration("a3 is attacked by a4 along its column.");
      await app.press("Step back");
      await app.type(Key.ARROW_LEFT);
      await app.expectQueens("");

      await app.press("Play");
      await (await app.find("select", "Speed")).sendKeys(Key.END);
      await app.expectNarration(/there are exactly 2 solutions/);
      await app.press(/^Solution 1:/);
      await app.expectQueens("b4 d3 a2 c1");
    });

    test("the walkthrough asks a question, and takes a wrong answer and the right one", async () => {
      await app.open("mode=walkthrough&step=3");
      await app.press("Step forward");
      await app.find("button", "Skip the question");
      await app.clickSquare("b3");
      await app.expectNarration(/^b3 is attacked by a4 along a diagonal/);
      await app.clickSquare("c3");
      await app.expectQueens("a4 c3");
    });

    test("Try it opens from its tab, and a board is solved by hand", async () => {
      await app.open("n=4");
      await app.click("nav a", "Try it");
      await app.find("button", "Undo");
      for (const name of ["c4", "a3", "d2"]) await app.clickSquare(name);
      await app.expectQueens("c4 a3 d2");
      await app.type(Key.ARROW_DOWN, Key.ARROW_LEFT, Key.ARROW_LEFT, Key.ENTER);
      await app.expectNarration("You did it: all four queens are safe. This is solution 2 of 2.");
    });

    test("a figure on another origin is styled, takes clicks and keys, and tells its state", async () => {
      await driver.get(blog.post(`<n-queens n="4"></n-queens>`));
      await app.press("Step forward");
      await app.expectQueens("a4");
      await app.type(Key.ARROW_RIGHT);
      await app.expectNarration("a3 is attacked by a4 along its column.");
      await app.expect(() => driver.executeScript(() => `${document.querySelector("n-queens").state.step}`), "2");
      const { width, height } = await (await app.find("[role=grid]", /./)).getRect();
      assert.ok(width > 100 && Math.abs(width - height) < 1, `The board is ${width}×${height}`);
    });

    test("a figure on another origin runs Python and JavaScript, with no network", async () => {
      const asked = [];
      const outside = await listen((request, response) => response.end(asked.push(request.url) && ""));
      const request = `const r = new XMLHttpRequest(); r.open("GET", "${outside.origin}", false); r.send()`;
      const run = async (input, code) => {
        await driver.get(blog.post(`<n-queens mode="check" n="6" input="${input}"><pre slot="code"></pre></n-queens>`));
        return driver.executeScript(async (code) => {
          await customElements.whenDefined("n-queens");
          document.querySelector("pre").textContent = code;
          return document.querySelector("n-queens").run();
        }, code);
      };
      try {
        assert.equal((await run("javascript", request)).fault.kind, "crash");
      } finally {
        outside.close();
      }
      assert.deepEqual(asked, []);
      assert.equal((await run("javascript", sample("shared-loop-variable.js"))).fault.square, "f4");
      assert.equal((await run("python", sample("one-set-never-cleared.py"))).fault.square, "b3");
      await app.expectText(".lit-line", /if c in cols/);
      await app.expectText(".inspected", /go\(3\)/);
      await app.press("Clear");
      await app.click(".cm-content", /./);
      await app.type("print(2, 4, 1, 3", Key.ARROW_LEFT, Key.END, ")");
      await app.press("Run");
      await app.expectNarration("Your program is right at n = 4.");
    });

    test("an exercise is written, run and kept", async () => {
      await app.open("mode=walkthrough&chapter=write&language=javascript");
      await app.click(".cm-content", /./);
      await driver.actions().keyDown(Key.CONTROL).sendKeys("a").keyUp(Key.CONTROL).perform();
      await app.type("isSafe = (q, row, col) => q.every((c, r) => c != col && Math.abs(c - col) != row - r)");
      await app.press("Run");
      await app.expectNarration(/^Your test is right/);
      await driver.navigate().refresh();
      await app.find("button", "Exercise 1: passed");
    });

    test("a post's story asks its question, and lights its listing", async () => {
      const scenes = `<li data-step="4" data-answer="e4">Where next?</li><li data-step="9">There.</li>`;
      const listing = `<pre slot="code" data-place="2">test\nplace</pre>`;
      await driver.get(blog.post(`<n-queens n="6"><ol slot="story">${scenes}</ol>${listing}</n-queens>`));
      await app.expectQueens("a6 c5");
      await app.clickSquare("e4");
      await app.expectQueens("a6 c5 e4");
      await app.expect(async () => String((await app.all(".lit-bar")).length), "1");
    });

    test("a figure on another origin counts in workers", async () => {
      await driver.get(blog.post(`<n-queens mode="solutions" n="15"></n-queens>`));
      await app.expectText("[aria-label=Count]", /has 2,279,184 solutions/);
      const { replies, ranHere } = await driver.executeScript(() => ({
        replies: window.workerReplies,
        ranHere: performance.getEntriesByType("resource").some(({ name }) => name.endsWith("/engine.js")),
      }));
      assert.ok(replies > 0, "No worker replied");
      assert.equal(ranHere, false);
    });

    test("a figure follows a dark host, with no `light-dark()`", async () => {
      await driver.get(blog.post(`<html style="color-scheme:dark"><n-queens n="4"></n-queens>`));
      const colour = async () => (await app.find("[role=status]", /./)).getCssValue("color");
      await app.expect(colour, /233, 235, 238/);
    });

    // Each engine writes an error's stack in its own way.
    test("a figure tells its own trap from its host's", async () => {
      await driver.get(blog.post(`<n-queens n="4"></n-queens><script>(${layTrap})(); onkeyup = trap</script>`));
      await app.find("button", "Step forward");
      await driver.executeAsyncScript((done) => {
        dispatchEvent(new KeyboardEvent("keyup"));
        document.querySelector("n-queens").step().then(done);
      });
      await app.expectQueens("a4");
      await app.press("Step forward");
      await app.expectText("[role=alert]", /has stopped/);
    });

    test("a figure saved as one file opens from the disk", async () => {
      await app.open("n=4");
      const page = await driver.executeAsyncScript((done) => {
        const script = document.querySelector("script[type=module]").src.replace("page.js", "publishing.js");
        const module = `import { standalonePage } from "${script}"; window.saved(await standalonePage("mode=solutions&n=13", "Ours", "en"))`;
        window.saved = done;
        document.head.append(Object.assign(document.createElement("script"), { type: "module", textContent: module }));
      });
      const file = join(mkdtempSync(join(tmpdir(), "nqueens-")), "figure.html");
      writeFileSync(file, page);
      await driver.get(pathToFileURL(file).href);
      await app.expectText("[aria-label=Count]", /has 73,712 solutions/);
    });

    // Engines differ in how tall they let an element be, and this list would outgrow them all.
    test("the last of 2,279,184 tiles is reached by link and by key", async () => {
      await app.open("mode=solutions&n=15&solution=2279184");
      await app.expectInReach("button", /^Solution 2,279,184: o15 m14/);
      await app.press(/^Solution 2,279,183: [a-z]/);
      await app.expectNarration(/Solution 2,279,183 of 2,279,184/);
      await app.type(Key.HOME);
      await app.expectInReach("button", /^Solution 1: a15 c14/);
      await app.type(Key.END);
      await app.expectInReach("button", /^Solution 2,279,184: o15 m14/);
    });

    test("Check finds the bug in its example", async () => {
      await app.open("mode=check");
      await app.press("Try a buggy solver’s output");
      await app.expectNarration(/Of 23 boards, 10 are solutions and 13 have queens that attack/);
      await app.press(/^Valid/);
      await app.expectQueens("a5 c4 e3 b2 d1");
    });

    test("Compare skips to the finish", async () => {
      await app.open("mode=compare&panels=controls+narration");
      await app.press("Skip to the finish");
      await app.expectText("section[aria-label=Backtracking]", /113 queens placed solved/);
      await app.expectNarration(/places 75 queens/);
    });

    test("forward checking writes its sets, and hill climbing runs its starts in a worker", async () => {
      await app.open("mode=compare&n=4&method=forward-checking");
      await app.press("Step forward");
      await app.expectText(".domains", /Q3 = \{2, 4\}/);
      await app.open("mode=compare&method=hill-climbing");
      await app.press("Run 1,000 starts");
      await app.expectText(".asking", /% were solved/);
    });
  });
}
