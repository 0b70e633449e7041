import { expect, test } from "./fixtures.js";

test("a solution leads to its step, and leaves on stepping back", async ({ app }) => {
  await app.open("n=5&step=283");
  await expect(app.tiles).toHaveCount(10);
  await app.tiles.first().click();
  await app.expectStep(16);
  await app.expectQueens("a5 c4 e3 b2 d1");
  await expect(app.tiles).toHaveCount(1);
  await app.press("Step back");
  await expect(app.tiles).toHaveCount(0);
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
