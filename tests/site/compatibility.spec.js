// What a release wrote must open in every later one. The fixtures are added to, and never edited.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import init, { check } from "../../dist/solver.js";
import { expect, test } from "./blog.js";
import { App } from "./fixtures.js";

const FIXTURES = new URL("../compatibility/", import.meta.url);

/** In English or in Spanish. */
function expectQueens({ root }, queens) {
  const names = (cells) => cells.map((cell) => cell.ariaLabel.split(",")[0]).join(" ");
  return expect.poll(() => root.getByRole("gridcell", { name: /, (queen|reina)/ }).evaluateAll(names)).toBe(queens);
}

for (const release of readdirSync(FIXTURES)) {
  const read = (name) => readFileSync(new URL(`${release}/${name}`, FIXTURES));
  const figures = JSON.parse(read("figures.json"));

  test(`the links of ${release} open, with every setting kept`, async ({ blog, page }) => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    const app = new App(page, blog.base);
    for (const { link, queens } of figures) {
      await app.open(link);
      await expectQueens(app, queens);
      await expect(app.alert).toHaveCount(0);
      await page.evaluate(() => navigator.clipboard.writeText("-"));
      await page.locator(".page-buttons > button").first().click();
      await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).not.toBe("-");
      const shared = new URL(await page.evaluate(() => navigator.clipboard.readText()));
      expect([...shared.searchParams]).toEqual(expect.arrayContaining([...new URLSearchParams(link)]));
    }
  });

  test(`the snippets of ${release} show the same boards`, async ({ blog, page }) => {
    const post = figures.map(({ element, iframe }) => element + iframe).join("");
    await blog.publishBare(post.replaceAll("https://example.com/nqueens/", blog.base));
    for (const [index, { queens }] of figures.entries()) {
      const frame = page.locator("iframe").nth(index);
      await frame.scrollIntoViewIfNeeded();
      await blog.figure(index).element.scrollIntoViewIfNeeded();
      for (const figure of [blog.figure(index), new App(page, "", frame.contentFrame())]) {
        await figure.root.locator("[role=grid], .drawing svg").first().waitFor();
        await expectQueens(figure, queens);
        await expect(figure.alert).toHaveCount(0);
      }
    }
  });

  if (existsSync(new URL(`${release}/preferences.json`, FIXTURES))) {
    test(`the preferences of ${release} still hold`, async ({ app, page }) => {
      const stored = JSON.parse(read("preferences.json"));
      await page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
      await app.open("n=4");
      await app.square("a4").click();
      const expected = Object.entries(stored).map(([key, value]) => [key.replace("nqueens.", ""), value]);
      await expect.poll(() => [...new URL(page.url()).searchParams]).toEqual(expect.arrayContaining(expected));
    });
  }

  test(`the files of ${release} read back whole`, async () => {
    await init();
    const lists = readdirSync(new URL(release, FIXTURES)).filter((name) => name.startsWith("6-queens"));
    expect(lists).toHaveLength(7);
    for (const name of lists) {
      const { boards, missing, linesLeftOut } = check(read(name).toString());
      expect([boards[0].queens.join(" "), boards.length, missing, linesLeftOut]).toEqual([
        "b6 d5 f4 a3 c2 e1",
        4,
        0,
        [],
      ]);
    }
  });
}
