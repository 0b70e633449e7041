import { expect, test } from "./fixtures.js";

test("Play finds all 92 solutions of 8 queens", async ({ app }) => {
  await app.open();
  await expect(app.found).toHaveText("Solutions found: 0 of 92");
  await app.press("Play");
  await app.speed.selectOption("As fast as possible");
  await expect(app.narration).toContainText("there are exactly 92 solutions");
  await expect(app.found).toHaveText("Solutions found: 92 of 92");
  await expect(app.tiles.last()).toHaveAccessibleName("Solution 92: h8 d7 a6 c5 f4 b3 g2 e1");
  await expect(app.button("Play")).toBeVisible();
});

test("each step is told, and its cause is drawn", async ({ app }) => {
  await app.open("n=4");
  await app.press("Step forward", 2);
  await expect(app.narration).toHaveText("a3 is attacked by a4 along its column.");
  await expect(app.square("a4")).toHaveAccessibleName("a4, queen");
  await expect(app.square("b3")).toHaveAccessibleName("b3, attacked by a4");
  await expect(app.square("c3")).toHaveAccessibleName("c3, safe");
  await expect.poll(() => app.layer("threats")).toMatch(/^M50 \d\dl0 \d\d$/);
  await expect.poll(() => app.layer("dead-row")).toBe("");

  await app.press("Step forward", 6);
  await expect(app.narration).toContainText("row 2 has no safe square");
  await expect.poll(() => app.layer("dead-row")).toMatch(/^M2 202/);
});

test("a queen keeps her node as she moves along her row", async ({ app, page }) => {
  await app.open("n=4&step=2");
  const queen = await page.locator(".queen.rejected").elementHandle();
  await app.press("Step forward", 2);
  await expect.poll(() => queen.evaluate((node) => node.isConnected && node.style.transform)).toMatch(/200px, 100px/);
  expect(await queen.evaluate((node) => getComputedStyle(node).transitionDuration)).not.toBe("0s");
});

test("a switch prints each square's attack count", async ({ app, page }) => {
  await app.open("n=4&step=4");
  await app.choose("Counts");
  const counts = ["", 2, 2, 2, 2, 2, "", 1, 1, 1, 2, 1, 2, 0, 1, 1];
  await expect(page.getByRole("gridcell")).toHaveText(counts.map(String));
});

test("ten steps forward and ten back change nothing", async ({ app, page }) => {
  // The first solution, at step 982, stays found.
  await app.open("step=987");
  await app.press("Step back", 10);
  await app.expectStep(977);
  const everything = async () => [
    await page.locator(".side").ariaSnapshot(),
    await page.getByRole("grid").ariaSnapshot(),
    await app.layer("dots"),
  ];
  const before = await everything();
  await app.press("Step forward", 10);
  await app.expectStep(987);
  await app.press("Step back", 10);
  await expect.poll(everything).toEqual(before);
});

test("the buttons go from solution to solution, and back to the start", async ({ app }) => {
  await app.open("n=4");
  await app.press("Next solution", 2);
  await app.expectQueens("c4 a3 d2 b1");
  await app.page.keyboard.press("p");
  await expect(app.narration).toHaveText("Solution 1: all four queens are safe.");
  await app.expectStep(31);
  await app.press("Restart");
  await app.expectQueens("");
  await expect(app.button("Step back")).toBeDisabled();
});

test("brief passes over rejections and keeps the step numbers", async ({ app }) => {
  await app.open("n=4");
  await app.choose("Skip attacked squares", "switch");
  await app.press("Step forward", 3);
  await app.expectStep(9);
  await app.press("Step back");
  await app.expectStep(4);
});

for (const [n, ending] of [
  [1, "there is exactly 1 solution"],
  [2, "no solution exists on a 2×2 board"],
  [3, "no solution exists on a 3×3 board"],
]) {
  test(`n = ${n} runs, and ends with "${ending}"`, async ({ app }) => {
    await app.open(`n=${n}&speed=30`);
    await app.press("Play");
    await expect(app.narration).toContainText(ending);
    await expect(app.tiles).toHaveCount(n === 1 ? 1 : 0);
  });
}
