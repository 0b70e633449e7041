import { expect, test } from "./fixtures.js";

test("the listed shortcuts work", async ({ app, page }) => {
  await app.open("n=4");
  const steps = { ArrowRight: 1, l: 2, ArrowLeft: 1, j: 0, n: 31, N: 48, p: 31, r: 0 };
  for (const [key, step] of Object.entries(steps)) {
    await page.keyboard.press(key);
    await app.expectStep(step);
  }
  for (const key of ["+", "+", "-", "b", "c"]) await page.keyboard.press(key);
  await app.expectQuery("?n=4&speed=3&brief&attacks=counts");
  await page.keyboard.press("Space");
  await expect(app.button("Pause")).toBeVisible();
  await page.keyboard.press("k");
  await expect(app.button("Play")).toBeVisible();
  await app.press("Options");
  await page.getByText("Keys").click();
  await expect(page.getByRole("definition").filter({ hasText: "play or pause" })).toBeVisible();
});

test("shortcuts leave a focused control its own keys", async ({ app, page }) => {
  await app.open("n=4");
  await app.button("Step forward").press("Space");
  await app.speed.press("ArrowDown");
  await app.press("Options");
  await page.getByRole("textbox", { name: "Pinned queens" }).pressSequentially("b n r");
  await app.expectQuery("?n=4&step=1&speed=3");
});

test("the board is one tab stop, with arrows that do not wrap", async ({ app, page }) => {
  await app.open("n=4");
  await app.square("a4").focus();
  const moves = [
    ["ArrowLeft", "a4"],
    ["ArrowDown", "a3"],
    ["End", "d3"],
    ["ArrowRight", "d3"],
    ["Control+End", "d1"],
    ["Home", "a1"],
    ["ArrowUp", "a2"],
  ];
  for (const [key, name] of moves) {
    await page.keyboard.press(key);
    await expect(app.square(name)).toBeFocused();
  }
  await page.keyboard.press("Enter");
  await app.expectQuery("?n=4&queens=a2");
  await expect(app.square("a2")).toBeFocused();
  await expect(page.locator("[role=gridcell][tabindex='0']")).toHaveCount(1);
});

test("letter shortcuts can be switched off, and the arrows still work", async ({ app, page }) => {
  await app.open("n=4");
  await app.press("Options");
  await page.getByText("Keys").click();
  await page.getByRole("radiogroup", { name: "Letter shortcuts" }).getByRole("radio", { name: "Off" }).click();
  await app.button("Restart").focus();
  await page.evaluate(() =>
    addEventListener("keydown", (event) => {
      if (event.defaultPrevented) document.title = event.key;
    }),
  );
  for (const key of ["ArrowRight", "n"]) await page.keyboard.press(key);
  await app.expectQuery("?n=4&step=1&shortcuts=off");
  // The letter is left to the browser.
  await expect(page).toHaveTitle("ArrowRight");
});

for (const [role, name] of [
  ["gridcell", /^b5/],
  ["treeitem", /^d4/],
  ["button", /^Solution 2:/],
]) {
  test(`an arrow moves the focus from a ${role} before another key can come`, async ({ app, page }) => {
    await app.open("n=5&step=100&panels=solutions+tree");
    const hasMoved = await page
      .getByRole(role, { name })
      .first()
      .evaluate((item) => {
        item.focus();
        item.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true, composed: true }));
        return Number(item.getRootNode().activeElement.dataset.index) < Number(item.dataset.index);
      });
    expect(hasMoved).toBe(true);
  });
}

test("after a click on a button or a square, Space plays and pauses", async ({ app, page }) => {
  await app.stopClock();
  await app.open("n=6");
  for (const control of [app.button("Larger board"), app.square("b4")]) {
    await control.click();
    await page.keyboard.press("Space");
    await expect(app.button("Pause")).toBeVisible();
    await page.keyboard.press("Space");
    await expect(app.button("Play")).toBeVisible();
  }
  await expect(app.size).toHaveValue("7");
  await expect(app.square("b4")).toHaveAccessibleName("b4, queen, pinned");
});

test("Present hides the header, and a clicker's keys step", async ({ app, page }) => {
  await app.open("n=4");
  await app.press("Options");
  await app.press("Present");
  await expect(page.getByRole("navigation")).toHaveCount(0);
  for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await app.expectStep(1);
  await expect(app.timeline).toBeInViewport({ ratio: 0.99 });
  await app.press("Stop presenting");
  await expect(app.tab()).toHaveText("Search");
});

test("a letter typed in a closed menu picks a choice, and is no shortcut", async ({ app, page }) => {
  await app.open("n=4&step=9&panels=controls+code");
  await page.getByRole("combobox", { name: "Language", exact: true }).press("r");
  await expect.poll(() => new URL(page.url()).searchParams.get("language")).toBe("rust");
  await app.expectStep(9);
});
