import { expect, test } from "./fixtures.js";

test.describe("on a stopped clock", () => {
  test.beforeEach(({ app }) => app.stopClock());

  test("pressing Play twice starts one run", async ({ app, page }) => {
    await app.open();
    await app.button("Play").evaluate((button) => {
      button.click();
      button.click();
    });
    await page.clock.runFor(2250);
    await app.expectStep(5);
  });

  for (const state of ["playing", "paused"]) {
    test(`changing n while ${state} resets at once, and no timer lives on`, async ({ app, page }) => {
      await app.open("autoplay");
      await page.clock.runFor(1250);
      await app.expectStep(3);
      if (state === "paused") await app.press("Pause");
      await app.type(app.size, "5");
      await expect(page.getByRole("gridcell")).toHaveCount(25);
      await app.expectStep(0);
      await page.clock.runFor(5000);
      await app.expectStep(0);
    });

    test(`a speed change while ${state} takes effect at once`, async ({ app, page }) => {
      await app.open("speed=1&autoplay");
      await page.clock.runFor(50);
      await app.expectStep(1);
      if (state === "paused") await app.press("Pause");
      await app.speed.selectOption("100 steps a second");
      if (state === "paused") await app.press("Play");
      await page.clock.runFor(500);
      await expect.poll(() => app.step()).toBeCloseTo(53, -1);
    });
  }

  test("fast playback drops the marks and stops announcing", async ({ app, page }) => {
    await app.open("speed=30&autoplay&step=1");
    await page.clock.runFor(20);
    await app.expectStep(2);
    await expect.poll(() => app.layer("threats")).toBe("");
    await expect(app.narration).toHaveAttribute("aria-live", "off");
    await app.press("Pause");
    await expect.poll(() => app.layer("threats")).not.toBe("");
    await expect(app.narration).toHaveAttribute("aria-live", "polite");
  });
});

test("a jump too far to finish shows progress and can be stopped", async ({ app, page }) => {
  await app.open("n=32&step=900000000000000");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(app.narration).toContainText("Going to step 900,000,000,000,000");
  const early = await app.step();
  await expect.poll(() => app.step()).toBeGreaterThan(early);
  await app.press("Stop");
  await expect(app.narration).toContainText("before reaching step 900,000,000,000,000");
  await app.expectQuery(`?n=32&step=${await app.step()}`);
});

test("Next solution at n = 28 can be stopped, and taken up again", async ({ app, page }) => {
  await app.open("n=28&panels=controls+narration+stats+solutions");
  // Both keys go in from the page, frames apart, so that the search cannot end between them.
  const seen = await page.evaluate(async () => {
    const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    press("n");
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const narration = document.querySelector("#app").shadowRoot.querySelector(".narration");
    const seen = { text: narration.textContent, hasProgress: narration.querySelector("progress") !== null };
    press("k");
    return seen;
  });
  expect(seen).toEqual({ text: expect.stringContaining("Looking for solution 1"), hasProgress: true });
  await expect(app.narration).toContainText("before finding solution 1");
  await app.press("Next solution");
  await expect(app.narration).toHaveText("Solution 1: all 28 queens are safe.");
  await expect(page.locator(".stats")).toContainText("3,006,298");
  await expect(app.tiles).toHaveAccessibleName(/^Solution 1: a28 c27/);
});

test("with reduced motion nothing plays by itself or slides", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("autoplay&step=1");
  await expect(app.button("Play")).toBeVisible();
  await expect(page.locator(".queen")).toHaveCSS("transition-duration", "0s");
});
