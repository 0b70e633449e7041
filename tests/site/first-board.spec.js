import { expect, test } from "./fixtures.js";

const look = (board) =>
  board.evaluate((svg) => {
    const [{ x, y, width, height }, path] = [svg.getBoundingClientRect(), svg.querySelector("path")];
    const [{ backgroundColor, boxShadow }, { fill }] = [svg, path].map((part) => getComputedStyle(part));
    return [[x, y, width, height].map(Math.round), path.getAttribute("d"), backgroundColor, boxShadow, fill];
  });

for (const [width, height, colorScheme] of [
  [360, 740, "dark"],
  [740, 360, "light"],
  [1000, 800, "light"],
  [1280, 720, "light"],
  [1920, 1080, "dark"],
]) {
  test(`at ${width}x${height} the board is there before the wasm, which takes over with no change`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    const held = new Promise((resolve) => page.route("**/app_bg.wasm", resolve));
    await page.goto(app.url, { waitUntil: "commit" });
    await expect(page.locator(".first-board svg")).toBeVisible();
    const before = await look(page.locator(".first-board svg"));
    await (await held).continue();
    expect(await look(page.locator(".squares > svg"))).toEqual(before);
  });
}

test("a link, which may be to another board, shows none before the wasm", async ({ app, page }) => {
  await page.route("**/app_bg.wasm", () => {});
  await page.goto(`${app.url}?n=5`, { waitUntil: "domcontentloaded" });
  await expect(page.locator(".first-board")).toBeHidden();
  await expect(page.locator(".first-board")).toBeAttached();
});
