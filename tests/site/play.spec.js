import { expect, test } from "./fixtures.js";

test("queens are placed and lifted, with undo and redo, and clashes are joined", async ({ app, page }) => {
  await app.open("mode=play");
  await app.square("a1").click();
  await app.square("h8").press("Enter");
  await expect(app.narration).toHaveText("h8 and a1 attack each other.");
  await expect(app.square("a1")).toHaveAccessibleName("a1, queen, attacked by h8");
  await expect.poll(() => app.layer("threats")).toMatch(/^M7\d\d \d\dl-6\d\d 6\d\d$/);
  await expect(app.button("Solve from here")).toBeDisabled();
  await app.square("a1").click();
  await app.press("Undo");
  await app.expectQueens("h8 a1");
  await page.keyboard.press("Control+z");
  await app.expectQueens("a1");
  await app.press("Redo", 2);
  await app.expectQueens("h8");

  await app.choose("None");
  await expect.poll(() => app.layer("dots")).toBe("");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a finished board is celebrated and named", async ({ app, page }) => {
    await app.open("mode=play&n=4");
    for (const name of ["c4", "a3", "d2", "b1"]) await app.square(name).tap();
    await expect(app.narration).toHaveText("You did it: all four queens are safe. This is solution 2 of 2.");
    await expect(page.locator(".board")).toContainClass("solved");
  });
});

test("the reader's solutions are listed once each, open on a click, and survive a reload", async ({ app, page }) => {
  const found = page.getByRole("button", { name: /^Your solution/ });
  await app.open("mode=play&n=4");
  for (const name of ["c4", "a3", "d2", "b1", "b1", "b1"]) await app.square(name).click();
  await app.press("Clear");
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(found).toHaveCount(1);
  // The sample of this release was stored in this form.
  expect(await page.evaluate(() => localStorage.getItem("nqueens.found"))).toBe("AQQEAAIBAAIDAwE=");
  await found.click();
  await app.expectQueens("c4 a3 d2 b1");
});

test("Nauck's puzzle has two completions, which Search then finds", async ({ app, page }) => {
  await app.open("mode=play");
  await app.press("Nauck’s 1850 puzzle");
  await app.press("Can it be completed?");
  await expect(app.narration).toContainText("exactly 2 ways");
  await page.getByRole("link", { name: "Solve from here" }).click();
  await expect(app.square("d5")).toHaveAccessibleName("d5, queen, pinned");
  await expect(app.found).toContainText("of 2");
  await expect(page).toHaveURL(/\?queens=d5\+b4/);
  await page.goBack();
  await app.expectQuery("?mode=play&given=d5+b4");
});

test("a fresh puzzle has one completion, and hints lead to it", async ({ app }) => {
  await app.open("mode=play&n=6");
  await app.press("New puzzle");
  await expect(app.narration).toContainText("exactly one way");
  await app.press("Can it be completed?");
  await expect(app.narration).toContainText("exactly 1 way");
  for (let placed = (await app.queens()).split(" ").length; placed < 6; placed++) {
    await app.press("Hint");
    await expect(app.narration).toContainText("Put a queen on");
    await app.square(await app.narration.locator("b").textContent()).click();
  }
  await expect(app.narration).toContainText(/solution \d of 4/);
});

test("a hint names the queen to lift", async ({ app }) => {
  await app.open("mode=play&n=4&queens=a4");
  await app.press("Hint");
  await expect(app.narration).toContainText("Lift a4");
  await expect.poll(() => app.layer("pointed")).toMatch(/^M2 2h/);
});

test("a long check can be stopped, and then does not say impossible", async ({ app }) => {
  await app.stopClock();
  await app.open("mode=play&n=32");
  await app.press("Can it be completed?");
  await app.press("Stop");
  await expect(app.narration).toContainText(/at least|may still be one/);
});
