import { expect, test } from "./fixtures.js";

test("opening a solution keeps the list, through a reload too, and one control returns", async ({ app, page }) => {
  await app.open("n=5&step=283");
  await expect(app.tiles).toHaveCount(10);
  await app.tiles.first().click();
  await app.expectStep(16);
  await app.expectQueens("a5 c4 e3 b2 d1");
  await expect(app.tiles.first()).toHaveAttribute("aria-current", "true");
  await expect(app.tiles).toHaveCount(10);
  await app.expectQuery("?n=5&step=16");
  await page.reload();
  await expect(app.tiles).toHaveCount(10);
  await app.press("Return to step 283");
  await app.expectStep(283);
  await app.press("Restart");
  await expect(app.tiles).toHaveCount(0);
  await expect(page.locator(".tile.empty")).toHaveCount(10);
});

test("a solution that a link opens is in view", async ({ app }) => {
  await app.open("solution=60");
  await expect(app.root.getByRole("button", { name: /^Solution 60:/ })).toBeInViewport({ ratio: 0.9 });
});

test("all 14,200 solutions of n = 12 can be reached, with few drawn", async ({ app, page }) => {
  await app.open("n=12&speed=max&autoplay");
  await expect(app.tiles.last()).toHaveAccessibleName(/^Solution 14,200: l12 j11 h10/);
  expect(await app.tiles.count()).toBeLessThan(100);

  await page.locator(".gallery").evaluate((list) => list.scrollTo(0, list.scrollHeight / 2));
  await expect(page.getByRole("button", { name: /^Solution 7,10\d: g12/ }).first()).toBeVisible();
  expect(await app.tiles.count()).toBeLessThan(100);

  await app.tiles.nth(20).press("Home");
  await expect(page.getByRole("button", { name: /^Solution 1: a12 c11 e10/ })).toBeFocused();
  await page.keyboard.press("End");
  await expect(page.getByRole("button", { name: /^Solution 14,200/ })).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(app.narration).toContainText("Solution 14,199");
});
