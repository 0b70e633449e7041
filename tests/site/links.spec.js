import { expect, test } from "./fixtures.js";

test("the address follows the state, and a reload returns to it", async ({ app, page }) => {
  await app.open();
  const entries = await page.evaluate(() => history.length);
  await app.type(app.size, "6");
  await app.square("b6").click();
  await app.press("Step forward", 7);
  await app.speed.selectOption("As fast as possible");
  await app.choose("Skip attacked squares", "switch");
  for (const name of ["None", "From 0", "Dark"]) await app.choose(name);
  await app.expectQuery("?n=6&queens=b6&step=7&speed=max&brief&attacks=none&labels=index&theme=dark");
  // One entry for the size and one for the pin, and none for steps or looks.
  expect(await page.evaluate(() => history.length)).toBe(entries + 2);

  const before = await page.locator("body").ariaSnapshot();
  await page.reload();
  await expect.poll(() => page.locator("body").ariaSnapshot()).toBe(before);
});

test("playback rewrites the address only now and then", async ({ app, page }) => {
  await app.stopClock();
  await app.open("speed=100&autoplay");
  let rewrites = 0;
  page.on("framenavigated", () => rewrites++);
  await page.clock.runFor(5000);
  await app.press("Pause");
  await page.clock.runFor(200);
  await app.expectQuery(`?step=${await app.step()}&speed=100`);
  expect(rewrites).toBeLessThanOrEqual(5);
});

for (const n of ["0", "-1", "50", "four", ""]) {
  test(`n = "${n}" gets the allowed range, in a link and typed`, async ({ app, page }) => {
    await app.open(`n=${n}&step=3`);
    await expect(app.alert).toContainText(new RegExp(`“n”.*${n}.*from 1 to 32`));
    await app.press("Dismiss");
    await app.press("Step forward");
    await app.expectStep(4);

    await app.size.clear();
    await app.size.pressSequentially(n);
    await app.size.press("Enter");
    await expect(app.alert).toContainText(new RegExp(`${n}.*from 1 to 32`));
    await expect(page.getByRole("gridcell")).toHaveCount(64);
    await app.expectStep(4);
    await app.size.press("Escape");
    await expect(app.size).toHaveValue("8");
    await expect(app.alert).toHaveCount(0);
  });
}

test("a link that has played to its end becomes a link to the end", async ({ app }) => {
  await app.open("n=4&speed=max&autoplay");
  await app.expectQuery("?n=4&step=78&speed=max");
});

test("the tabs keep each mode's state, and Back returns to the last one", async ({ app, page }) => {
  await app.open("n=5&step=16");
  await page.getByRole("link", { name: "Try it", exact: true }).click();
  await app.square("a1").click();
  await app.expectQuery("?mode=play&n=5&queens=a1");
  await page.getByRole("link", { name: "Search" }).click();
  await app.expectStep(16);
  await page.goBack();
  await app.expectQueens("a1");
  await expect(page.getByRole("link", { name: "Try it", exact: true })).toHaveAttribute("aria-current", "page");
});

test("markup in a setting stays text", async ({ app, page }) => {
  await app.open(`theme=${encodeURIComponent("<img src=x>")}`);
  await expect(app.alert).toContainText("“<img src=x>” is not one of: auto, light, dark");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a step past the end says so", async ({ app }) => {
  await app.open("n=4&step=100");
  await expect(app.alert).toContainText("this search has steps 0 to 78");
});

test("a failed download is explained", async ({ page, site }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("could not be reached");
});

test("a link's setting that does not apply is named in the console, and the page never writes one", async ({
  app,
  page,
}) => {
  const warnings = [];
  page.on("console", (message) => message.text().startsWith("N-Queens:") && warnings.push(message.text()));
  await app.open("mode=play&n=4&depth=2&test=sets");
  await expect.poll(() => warnings).toEqual([expect.stringContaining("“depth” does not apply")]);
  await expect(app.alert).toHaveCount(0);
  await page.keyboard.press("+");
  await app.square("b4").click();
  await app.expectQuery("?mode=play&n=4&queens=b4&test=sets");
});
