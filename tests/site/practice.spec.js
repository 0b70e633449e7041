import { expect, test } from "./fixtures.js";

const expectScore = (page, right, wrong) =>
  expect(page.locator(".practice")).toContainText(new RegExp(`Right\\s*${right}\\s*Wrong\\s*${wrong}`));

test("a double click is one guess, and the score lasts through a reload until Restart", async ({ app, page }) => {
  await app.open("n=4&practice");
  for (const name of ["a4", "b3", "c3"]) await app.square(name).dblclick();
  await app.expectQueens("a4 c3");
  await expectScore(page, 2, 1);
  await page.reload();
  await expectScore(page, 2, 1);
  await app.press("Restart");
  await expectScore(page, 0, 0);
});

test("the game goes on during a look at Tree or Code, and Solutions ends it", async ({ app, page }) => {
  await app.open("n=4&practice&labels=chess");
  for (const [panel, name] of [
    ["Tree", "a4"],
    ["Code", "c3"],
  ]) {
    await app.press(panel);
    await expect(page.locator(".panel-tabs [aria-pressed=true]")).toHaveText([panel]);
    await app.square(name).click();
  }
  await app.press("Your move");
  await expectScore(page, 2, 0);
  await app.press("Solutions");
  await app.square("b4").click();
  await expect(app.square("b4")).toHaveAccessibleName("b4, queen, pinned");
});
