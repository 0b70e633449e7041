import { join } from "node:path";
import { expect } from "@playwright/test";
import { test } from "./fixtures.js";
import { serveFiles, serveWithVite, VITE } from "./servers.js";

let server;
test.afterEach(() => server?.close());

/** Reading `state` does not start the load, so the figure must have drawn itself. */
async function expectFigure(page, n, step) {
  const figure = page.locator("n-queens");
  await expect(figure.getByRole("gridcell")).toHaveCount(n * n);
  await expect(figure.locator("[part~=board]")).toBeVisible();
  await expect.poll(() => figure.evaluate((element) => element.state)).toMatchObject({ n, step });
}

async function expectStep(page, takeStep) {
  const drawing = () => page.locator("n-queens [part~=board]").innerHTML();
  await expectFigure(page, 4, 8);
  const before = await drawing();
  await takeStep();
  await expectFigure(page, 4, 9);
  expect(await drawing()).not.toBe(before);
}

/** The editor, the sandbox and both runtimes must have been shipped. */
async function expectPrograms(page) {
  for (const [input, code] of [
    ["javascript", "console.log(1, 3, 0, 2)"],
    ["python", "print(1, 3, 0, 2)"],
  ]) {
    const result = await page.evaluate(
      ([input, code]) => {
        document.body.innerHTML = `<n-queens mode="check" n="4" input="${input}"><pre slot="code">${code}</pre></n-queens>`;
        return document.querySelector("n-queens").run();
      },
      [input, code],
    );
    expect(result).toMatchObject({ outcome: "right", output: "1 3 0 2\n" });
  }
}

async function expectReactApp(page) {
  const press = (name) => page.getByRole("button", { name }).click();
  await page.goto(server.origin);
  await expectStep(page, () => press("Call step()"));
  await press("Set n");
  await expectFigure(page, 6, 8);
  await press("Run the solver");
  await expect(page.locator("#solution")).toHaveText("b4 d3 a2 c1");
  // Another wasm file, and the workers, must have been shipped too.
  const worker = page.waitForEvent("worker");
  await page.locator("n-queens").evaluate((element) => element.setAttribute("mode", "solutions"));
  await worker;
  await expect(page.getByRole("group", { name: "Count" })).toContainText("has 4 solutions");
  await expectPrograms(page);
}

test("a script tag into node_modules shows a figure, and runs programs", async ({ page, folder }) => {
  server = await serveFiles(folder);
  await page.goto(`${server.origin}/unbundled.html`);
  await expectStep(page, () => page.locator("n-queens").evaluate((element) => element.step()));
  await expectPrograms(page);
});

test("the React app works from vite build", async ({ page, folder, run }) => {
  await run(process.execPath, VITE, "build");
  server = await serveFiles(join(folder, "dist"));
  await expectReactApp(page);
});

test("the React app works from Vite's dev server", async ({ page, folder }) => {
  server = await serveWithVite(folder);
  await expectReactApp(page);
});
