import { expect, test } from "./blog.js";

const TOTAL = "has 14,772,512 solutions, or 1,846,955 with turns";
const counter = (root) => root.getByRole("group", { name: "Count" });

/** Keeps the live workers in `window.workers`. The first `deaths` requests kill their worker. */
const watchWorkers = (deaths) => {
  window.workers = new Set();
  window.Worker = class extends Worker {
    postMessage(message, transfer) {
      workers.add(this);
      const dies = message instanceof Uint8Array && deaths-- > 0;
      if (!dies) return super.postMessage(message, transfer);
      this.terminate();
      setTimeout(() => this.dispatchEvent(new ErrorEvent("error")));
    }

    terminate() {
      workers.delete(this);
      super.terminate();
    }
  };
};

test("a long count waits for a click, tells the time left, and stops at once", async ({ app, page }) => {
  await page.addInitScript(watchWorkers, 0);
  const workers = () => page.evaluate(() => window.workers.size);
  await app.open("mode=solutions&n=20");
  await expect(app.narration).toContainText("120 solutions so far");
  expect(await workers()).toBe(0);
  await app.press("Count");
  await expect(counter(page)).toContainText(/about \d+ \w+ left/, { timeout: 45_000 });
  expect(await workers()).toBeGreaterThanOrEqual(Math.min(await page.evaluate(() => navigator.hardwareConcurrency), 4));
  await app.press("Stop counting");
  await expect(counter(page)).toContainText("paused at");
  await expect.poll(workers).toBe(0);
});

test("when a count ends and its button goes, the focus stays with the result", async ({ app, page }) => {
  const held = new Promise((resolve) => page.route("**/engine_bg.wasm", resolve));
  await app.open("mode=solutions&n=10");
  await app.button("Stop counting").focus();
  await (await held).continue();
  await expect(counter(page)).toContainText("724 solutions");
  await expect(counter(page)).toBeFocused();
});

test("a dead worker's job is run again", async ({ app, page }) => {
  await page.addInitScript(watchWorkers, 2);
  await app.open("mode=solutions&n=16");
  await expect(counter(page)).toContainText(TOTAL);
});

test("workers that keep dying give a failure and no total", async ({ app, page }) => {
  await page.addInitScript(watchWorkers, 1000);
  await app.open("mode=solutions&n=16");
  await expect(counter(page)).toContainText("The count failed, because the browser’s workers kept stopping.");
});

const FIGURE = `<n-queens mode="solutions" n="16"></n-queens>`;
const policy = (blog, workers) => ({
  "Content-Security-Policy": `default-src 'none'; script-src ${blog.files.origin} 'wasm-unsafe-eval'; connect-src ${blog.files.origin}; worker-src ${workers}`,
});

const HOSTS = {
  "in workers, on another origin": [true, (blog) => blog.publish(FIGURE)],
  "in workers, under a policy that allows blobs": [
    true,
    (blog) => Object.assign(blog, { postHeaders: policy(blog, "blob:") }).publish(FIGURE),
  ],
  "in workers, in a sandboxed frame": [
    true,
    (blog) =>
      blog.publishBare(`<iframe sandbox="allow-scripts" src="${blog.base}embed.html?mode=solutions&n=16"></iframe>`),
  ],
  "in slices, where workers are barred": [
    false,
    (blog) => Object.assign(blog, { postHeaders: policy(blog, "'none'") }).publish(FIGURE),
  ],
};

for (const [where, [hasWorkers, publish]] of Object.entries(HOSTS)) {
  test(`an embed counts ${where}`, async ({ blog, page }) => {
    await publish(blog);
    const frame = page.frames().at(-1);
    await expect(counter(frame)).toContainText(TOTAL);
    const ranHere = await frame.evaluate(() =>
      performance.getEntriesByType("resource").some(({ name }) => name.endsWith("/engine.js")),
    );
    expect(ranHere).toBe(!hasWorkers);
  });
}

/** Pairs of 16-bit vector instructions, by their second byte. The first is swapped for the second. */
const FAULTS = { "shifts the wrong way": [0x8b, 0x8d], "subtracts where it should add": [0x8e, 0x91] };

/** A wasm file that works as it would in a browser that compiles one instruction wrongly. */
function miscompiled(wasm, [right, wrong]) {
  const CODE_SECTION = 10;
  let [at, swaps] = [8, 0];
  while (at < wasm.length) {
    const section = wasm[at++];
    let [length, shift] = [0, 0];
    do {
      length += (wasm[at] & 0x7f) << shift;
      shift += 7;
    } while (wasm[at++] & 0x80);
    for (let index = at; section === CODE_SECTION && index < at + length; index++) {
      if (wasm[index] === 0xfd && wasm[index + 1] === right && wasm[index + 2] === 1) {
        wasm[index + 1] = wrong;
        swaps++;
      }
    }
    at += length;
  }
  expect(swaps).toBeGreaterThan(0);
  return wasm;
}

for (const [what, fault] of Object.entries(FAULTS)) {
  test(`counts and numbered solutions are right in a browser whose vector code ${what}`, async ({ app, page }) => {
    await page.route(/(app|engine)_bg\.wasm$/, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: miscompiled(await response.body(), fault) });
    });
    await app.open("mode=solutions&n=12&solution=14200");
    await expect(counter(page)).toContainText("has 14,200 solutions, or 1,787 with turns");
    const last = "l12 j11 h10 e9 c8 a7 g6 b5 k4 f3 d2 i1";
    await app.expectQueens(last);
    const fromSolver = await page.evaluate(async () => {
      const { default: init, count, solutionAt } = await import("./solver.js");
      await init();
      return [count(12), solutionAt(12, 14_199).join(" ")];
    });
    expect(fromSolver).toEqual([{ total: 14_200, unique: 1787 }, last]);
  });
}
