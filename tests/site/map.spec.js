import { expect, test } from "./fixtures.js";

const area = (page) => page.locator(".map-area");
const namesOnBoard = (page) => page.locator(".bars-on-board text");

test("the bare address plays by itself, and any control takes over", async ({ app, page }) => {
  await app.stopClock();
  await app.open("utm_source=x");
  await page.clock.runFor(2500);
  await app.expectStep(3);
  await app.press("Step back");
  await page.clock.runFor(5000);
  await app.expectQuery("?step=2&speed=auto");
});

test("under reduced motion the bare address waits, and Share never writes one", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("");
  await expect(app.button("Play")).toBeVisible();
  await app.speed.selectOption("2 steps a second");
  await app.expectQuery("?n=8");
});

test("the playhead crosses the queens on the board, and a bar leads to its queen", async ({ app, page }) => {
  await app.open("n=4&step=12");
  await expect(namesOnBoard(page)).toHaveText(["a4", "d3", "b2"]);
  const { width } = await area(page).boundingBox();
  const position = { x: (width * 30) / 79, y: 30 };
  await area(page).hover({ position });
  await expect(page.getByRole("tooltip")).toHaveText("d3 steps 26 to 38, 1 solution");
  await area(page).click({ position });
  await app.expectStep(26);
});

test("a drag scrubs, and the slider takes any step", async ({ app, page }) => {
  await app.open("n=6");
  await expect(page.locator(".played .solution-dots")).toHaveAttribute("d", /^(M[^M]+){4}$/);
  await app.timeline.fill("197");
  await app.expectQueens("b6 d5 f4 a3 c2 e1");
  const { x, y, width } = await area(page).boundingBox();
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 10, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => app.step()).toBeCloseTo(525, -1);
});

test("it zooms from all of n = 14 down to single steps, by keys", async ({ app, page }) => {
  await app.open("n=14&step=200000000");
  await expect(app.timeline).toHaveAttribute("aria-valuetext", /^Step 200,000,000 of 405,/, { timeout: 50_000 });
  for (let level = 0; level < 14; level++) await app.timeline.press("+");
  await expect(app.button("Zoom in")).toBeDisabled();
  const { width } = await area(page).boundingBox();
  const playhead = async () => Number(await page.locator(".playhead line").getAttribute("x1"));
  const before = await playhead();
  await app.timeline.press("Shift+ArrowLeft");
  await expect.poll(async () => Math.abs((await playhead()) - before - width / 4)).toBeLessThan(2);
  await app.timeline.press("0");
  await expect(app.button("Zoom out")).toBeDisabled();
  await app.timeline.press("End");
  await expect(app.narration).toContainText("there are exactly 365,596 solutions");
});

test("Ctrl and the wheel zoom, and the wheel alone scrolls the page", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("step=500");
  await area(page).hover();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect(app.button("Zoom out")).toBeEnabled();
  const top = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
});

test("a pinch zooms", async ({ app, page }) => {
  await app.open("step=500");
  const { x, y } = await area(page).boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...xs) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: xs.map((at, id) => ({ x: x + at, y: y + 30, id })),
    });
  await touch("touchStart", 400, 500);
  await touch("touchMove", 300, 600);
  await touch("touchEnd");
  await expect(app.button("Zoom out")).toBeEnabled();
  await app.expectStep(500);
});

test("where the end is unknown, it follows the playhead", async ({ app }) => {
  await app.open("n=15&step=90000");
  await expect(app.timeline).toHaveAttribute("aria-valuetext", "Step 90,000 of very many");
  await app.timeline.press("End");
  await app.expectStep(119_999);
  await expect(app.timeline).toHaveAttribute("max", "159997");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  for (const [name, across, down, scrubs] of [
    ["a slanted swipe leaves the step alone", 40, -60, false],
    ["a level drag scrubs", 120, 6, true],
  ]) {
    test(name, async ({ app, page }) => {
      await app.open("step=982");
      await expect(app.timeline).toHaveAttribute("aria-valuetext", /17,868/);
      const { x, y } = await page.locator(".map-area").boundingBox();
      const session = await page.context().newCDPSession(page);
      for (let move = 0; move <= 20; move++) {
        const touchPoints = [{ x: x + 100 + (across * move) / 20, y: y + 40 + (down * move) / 20 }];
        await session.send("Input.dispatchTouchEvent", { type: move ? "touchMove" : "touchStart", touchPoints });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.keyboard.press("l");
      await expect.poll(() => app.step()).not.toBe(982);
      expect((await app.step()) !== 983).toBe(scrubs);
    });
  }
});
