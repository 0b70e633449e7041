import { expect, test } from "./fixtures.js";

test("b4 and d5 leave two solutions", async ({ app }) => {
  await app.open("step=500&speed=max");
  await app.square("b4").click();
  await app.square("d5").click();
  await app.expectStep(0);
  await expect(app.square("b4")).toHaveAccessibleName("b4, queen, pinned");
  await app.press("Play");
  await expect(app.found).toHaveText("Solutions found: 2 of 2");
  await expect(app.tiles.first()).toHaveAccessibleName("Solution 1: e8 a7 h6 d5 b4 g3 c2 f1");

  await app.square("d5").click();
  await app.expectQueens("b4");
  await app.press("Unpin all");
  await expect(app.found).toHaveText("Solutions found: 0 of 92");
  await expect(app.button("Unpin all")).toHaveCount(0);

  await app.square("b4").click();
  await app.expectQueens("b4");
  await app.press("Options");
  await app.root.locator(".typed-queens").getByRole("button", { name: "Unpin all" }).click();
  await expect(app.found).toHaveText("Solutions found: 0 of 92");
});

test("no solution of 4 queens contains a4", async ({ app }) => {
  await app.open("n=4&speed=max");
  await app.square("a4").click();
  await app.press("Play");
  await expect(app.narration).toContainText("no solution contains a4");
});

test("a pin that clashes is refused, showing its attacker", async ({ app }) => {
  await app.open("queens=b4&step=1");
  await app.square("e7").click();
  await expect(app.narration).toContainText("e7 is attacked by b4 along a diagonal, so no queen can be pinned");
  await expect.poll(() => app.layer("threats")).toMatch(/^M1\d\d 4\d\dl2\d\d -2\d\d$/);
  await app.expectQueens("a8 b4");
});

test("Back undoes a stray click that restarted the search", async ({ app, page }) => {
  await app.open("step=5000");
  await app.square("d4").click();
  await app.expectQuery("?queens=d4");
  await page.goBack();
  await app.expectStep(5000);
});

test("pins can be typed, and bad ones are explained and kept for mending", async ({ app, page }) => {
  await app.open();
  await app.press("Options");
  const field = page.getByRole("textbox", { name: "Pinned queens" });
  await app.type(field, "B4, d5");
  await app.expectQueens("d5 b4");
  await app.type(field, "b4 d6");
  await expect(app.alert).toContainText("d6 and b4 attack each other");
  await expect(field).toHaveValue("b4 d6");
  await app.expectQueens("d5 b4");
});

test("the field for pins shows its example in the labels that are chosen", async ({ app }) => {
  await app.open("step=1");
  await app.press("Options");
  await app.root.getByRole("radio", { name: "From 1" }).click();
  await expect(app.root.getByRole("textbox", { name: "Pinned queens" })).toHaveAttribute("placeholder", /8,\s?1/);
});
