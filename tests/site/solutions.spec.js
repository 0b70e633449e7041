import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const goTo = (app, number) => app.type(app.root.getByRole("textbox", { name: "Go to number" }), number);
const tile = (app, name) => app.root.getByRole("button", { name: new RegExp(`^${name}: [a-z]`) });

test("any of 2,279,184 solutions can be reached by number, scroll bar, wheel and keys", async ({ app, page }) => {
  await app.open("mode=solutions&n=15");
  await expect(tile(app, "Solution 1")).toBeVisible();
  await goTo(app, "2,279,184");
  await expect(app.narration).toContainText("Solution 2,279,184 of 2,279,184");
  await expect(tile(app, "Solution 2,279,184")).toBeInViewport({ ratio: 0.9 });
  await expect.poll(() => app.queens()).toMatch(/^o15 m14 k13 n12 /);

  await goTo(app, "1000000");
  await expect(tile(app, "Solution 1,000,000")).toBeInViewport({ ratio: 0.9 });
  await tile(app, "Solution 1,000,000").hover();
  await page.mouse.wheel(0, 100);
  await expect(tile(app, "Solution 1,000,020")).toBeInViewport({ ratio: 0.5 });
  expect(await app.tiles.count()).toBeLessThan(100);

  await page.locator(".gallery").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await tile(app, "Solution 2,279,184").press("Home");
  await expect(tile(app, "Solution 1")).toBeFocused();

  await goTo(app, "2279185");
  await expect(app.alert).toContainText("ends at 2,279,184");
});

test("a long index can be stopped, and goes on to the whole count", async ({ app, page }) => {
  // It lasts for as long as the page has no time, and the workers have no engine.
  const held = new Promise((resolve) => page.route("**/engine_bg.wasm", resolve));
  const progress = app.root.locator(".narration").getByRole("progressbar");
  await app.stopClock();
  await app.open("mode=solutions&n=16");
  await app.press("Stop");
  await expect(progress).toHaveCount(0);
  await app.press("Find more");
  await expect(progress).toHaveCount(1);
  await (await held).continue();
  await page.clock.resume();
  await expect(app.narration).toContainText("14,772,512 solutions");
});

test("beyond the index, solutions come a page at a time, and a far one can be given up", async ({ app, page }) => {
  await app.open("mode=solutions&n=18");
  await expect(app.narration).toContainText("120 solutions so far");
  await app.press("Find more");
  await expect(app.narration).toContainText("240 solutions so far");
  await page.locator(".gallery").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(app.narration).toContainText("480 solutions so far");
  await goTo(app, "600000000");
  await app.press("Stop");
  await expect(app.button("Find more")).toBeVisible();
  await goTo(app, "3");
  await page.getByRole("link", { name: "Open it in Try it" }).click();
  await expect(app.narration).toContainText("all 18 queens are safe");
});

test("a family shows its members, and leads to the step that finds it", async ({ app, page }) => {
  await app.open("mode=solutions");
  await page.getByRole("switch", { name: "One per family" }).click();
  await expect(app.narration).toContainText("92 = 11 × 8 + 1 × 4");
  await tile(app, "Family 10").click();
  await app.expectQuery("?mode=solutions&unique&solution=10");
  await expect(page.getByRole("group", { name: "Family" }).getByRole("button")).toHaveCount(4);
  await app.press("Mirror sides");
  await app.expectQueens("f8 d7 g6 a5 h4 b3 e2 c1");
  await page.getByRole("link", { name: "See the search find it" }).click();
  await expect(app.narration).toContainText("Solution 79: all eight");
  await app.expectQueens("f8 d7 g6 a5 h4 b3 e2 c1");
  await page.goBack();
  await expect(app.narration).toContainText("Family 10 of 12");
  await app.expectQuery("?mode=solutions&unique&solution=10&member=mirror");
  await app.expectQueens("f8 d7 g6 a5 h4 b3 e2 c1");
});

test("clicks filter the list, and the heat map follows", async ({ app, page }) => {
  await app.open("mode=solutions");
  await page.getByRole("switch", { name: "Heat map" }).click();
  await expect(app.square("d8")).toHaveAccessibleName("d8, safe, 18 solutions");
  await app.square("b4").click();
  await app.square("d5").click();
  await expect(app.tiles).toHaveCount(2);
  await expect(app.square("e8")).toHaveText("2");
  await expect(app.square("b4")).toHaveText("");
  await app.expectQuery("?mode=solutions&queens=d5+b4&heat");
});

test("a solution is copied, and the list is saved at the size that was shown", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("mode=solutions&n=4&solution=1");
  await app.press("FEN");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("1Q2/3Q/Q3/2Q1");

  await page.getByRole("combobox", { name: "Format" }).selectOption("Columns");
  await expect(page.getByText("2 boards, 16 bytes")).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Download")]);
  expect(download.suggestedFilename()).toBe("4-queens-solutions-columns.txt");
  expect(readFileSync(await download.path(), "utf8")).toBe("1 3 0 2\n2 0 3 1\n");

  await app.open("mode=solutions&n=14");
  await page.getByRole("combobox", { name: "Format" }).selectOption("Board");
  await expect(page.getByText("over the 64 MB limit")).toBeVisible();
  await expect(app.button("Download")).toHaveAttribute("aria-disabled", "true");
});

test("Search knows its total from the same index, past the reach of its timeline", async ({ app }) => {
  await app.open("n=15");
  await expect(app.found).toHaveText("Solutions found: 0 of 2,279,184");
});

test("a filtered list's file is named after its queens", async ({ app, page }) => {
  await app.open("mode=solutions&queens=b4+d5");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Download")]);
  expect(download.suggestedFilename()).toBe("8-queens-solutions-with-d5-b4-board.txt");
});
