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
