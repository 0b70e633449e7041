import AxeBuilder from "@axe-core/playwright";
import init, { count, Search } from "../../dist/solver.js";
import { expect, test } from "./fixtures.js";

const FIGURES = 10;

/** Each link in the prose, with the step and the queens that its words describe. */
const MOMENTS = [
  ["lift the queen from c3", 9, "a4"],
  ["put her on d3", 10, "a4 d3"],
  ["a third queen on b2", 12, "a4 d3 b2"],
  ["the bottom row is all attacked", 16, "a4 d3 b2"],
  ["only the first is left", 20, "a4"],
  ["Move her to b4", 22, "b4"],
  ["first d3", 26, "b4 d3"],
  ["then a2", 27, "b4 d3 a2"],
  ["then c1", 30, "b4 d3 a2 c1"],
  ["a solution", 31, "b4 d3 a2 c1"],
  ["the dead end", 8, "a4 c3"],
];

const open = (app) => app.page.goto(`${app.url}article.html`);
const loadFigures = (page) => page.locator("n-queens").evaluateAll((all) => Promise.all(all.map((one) => one.ready)));
const heights = (page) => page.locator("n-queens").evaluateAll((all) => all.map((one) => one.offsetHeight));

test("every figure loads as the reader comes to it, with no alert", async ({ app, page }) => {
  await open(app);
  await expect(page.locator("figure")).toHaveCount(FIGURES);
  for (const figure of await page.locator("figure").all()) {
    await figure.scrollIntoViewIfNeeded();
    await expect(figure.locator(".board, .drawing svg").first()).toBeVisible();
    await expect(figure.locator("n-queens > a")).toBeHidden();
  }
  await expect(app.alert).toHaveCount(0);
});

for (const [width, height] of [
  [1280, 720],
  [360, 740],
  [740, 360],
]) {
  test(`at ${width}x${height} the prose drives its figure, which is in view`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await open(app);
    const figure = page.locator("#retreat");
    await expect(page.locator("a[data-step]")).toHaveCount(MOMENTS.length);
    for (const [name, step, queens] of MOMENTS) {
      await page.getByRole("link", { name, exact: true }).click();
      await expect.poll(() => figure.evaluate(({ state }) => state)).toMatchObject({ step, queens: queens.split(" ") });
      await expect(page.locator("a[data-step][aria-current]")).toHaveText(name);
      await expect(figure).toBeInViewport({ ratio: 0.99 });
    }
    await expect(page).toHaveURL(/article\.html$/);
  });
}

test("without the element, a link in the prose opens its step on the full page", async ({ app, page }) => {
  await page.route("**/n-queens.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await open(app);
  await page.getByRole("link", { name: "put her on d3" }).click();
  await app.expectStep(10);
});

for (const width of [320, 360, 599, 600, 1280]) {
  test(`at ${width} px the figures keep to their reserved heights, and nothing scrolls sideways`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height: 740 });
    await open(app);
    const reserved = await page
      .locator("n-queens")
      .evaluateAll((all) => all.map((one) => Number.parseFloat(getComputedStyle(one).minHeight)));
    await loadFigures(page);
    expect(await heights(page)).toEqual(reserved);
    for (const [, step] of MOMENTS) {
      await page.locator("#retreat").evaluate((figure, step) => figure.seek(step), step);
      expect(await heights(page)).toEqual(reserved);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} article`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await open(app);
    await loadFigures(page);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}

for (const width of [360, 1280]) {
  test(`at ${width} px the tree's labels can be read, and the map's dots hang from lines`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 740 });
    await open(app);
    await loadFigures(page);
    const labels = page.locator("[view=tree] svg text");
    const sizes = () =>
      labels.evaluateAll((all) =>
        all.map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a),
      );
    await expect(labels).toHaveCount(6);
    await expect.poll(async () => Math.min(...(await sizes()))).toBeGreaterThan(12);
    const countMarks = async (name) => (await page.locator(`[view=map] .${name}`).getAttribute("d")).split("M").length;
    await page.locator("[view=map]").scrollIntoViewIfNeeded();
    await expect.poll(async () => (await countMarks("solution-dots")) - (await countMarks("solution-lines"))).toBe(0);
  });
}

test("the numbers that the prose states are the search's", async ({ app, page }) => {
  await Promise.all([init(), open(app)]);
  const stats = (n, step = Infinity) => {
    const search = new Search(n);
    search.seek(step);
    return search.stats;
  };
  const stated = [
    `only ${stats(4, 31).tried} tests`,
    `has ${stats(8).placed.toLocaleString("en")} queens`,
    `after ${stats(8, 982).tried} tests`,
    `all ${count(8).total} after ${stats(8).tried.toLocaleString("en")}`,
    `take ${stats(10).tried.toLocaleString("en")} tests and twelve take ${stats(12).tried.toLocaleString("en")}`,
  ];
  for (const words of stated) await expect(page.getByRole("main")).toContainText(words);
  for (const n of [11, 12]) expect(stats(n).tried / stats(n - 1).tried).toBeGreaterThan(5);
});
