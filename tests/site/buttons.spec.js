import { expect, test } from "./blog.js";

for (const [query, start, stop] of [
  ["mode=solutions&n=20", "Count", "Stop counting"],
  ["mode=play&n=32", "Can it be completed?", "Stop"],
]) {
  test(`a double click on “${start}” does not press the Stop that it turns into`, async ({ app }) => {
    await app.stopClock();
    await app.open(query);
    // Near its left edge, the pointer stays on the button when its label gets shorter.
    await app.button(start).dblclick({ position: { x: 8, y: 8 } });
    await app.button(stop).last().click();
    await expect(app.root.getByText(/stopped|takes minutes|paused/i).first()).toBeVisible();
  });
}

test("a double click on Download gives the file", async ({ app, page }) => {
  await app.open("mode=solutions&n=12");
  await expect(app.button("Download")).toBeEnabled();
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Download").dblclick()]);
  expect(download.suggestedFilename()).toBe("12-queens-solutions-board.txt");
});

test("a button that stays the same takes both clicks", async ({ app }) => {
  await app.open("n=4&practice");
  await app.button("Show me the move").dblclick();
  await app.expectQueens("a4 c3");
});

test("Close shuts the copy dialog in a sandbox that bars forms", async ({ blog, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  const source = `${blog.base}embed.html?n=4&panels=code`;
  await blog.publishBare(`<iframe sandbox="allow-scripts" src="${source}" width="900" height="650"></iframe>`);
  const copy = blog.frame().root.getByRole("button", { name: /^Copy/ });
  await copy.click();
  await blog.frame().press("Close");
  await expect(blog.frame().root.getByRole("dialog")).toHaveCount(0);
  await expect(copy).toBeFocused();
});
