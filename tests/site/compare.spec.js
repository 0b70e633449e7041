import { readFileSync } from "node:fs";
import { App, expect, test } from "./fixtures.js";

const { seededRun } = JSON.parse(readFileSync(new URL("../data/seeded-run.json", import.meta.url)));
const RACE = "mode=compare&panels=controls+narration";
const lane = (page, name) => page.getByRole("region", { name });

test("the methods race on one clock, and are placed by their work", async ({ app, page }) => {
  await app.stopClock();
  await app.open(RACE);
  await app.press("Step forward", 2);
  await expect(lane(page, "Backtracking")).toContainText("32 checks");
  await app.press("Play");
  await expect(app.button("Pause")).toBeVisible();
  await page.clock.runFor(750);
  await expect(lane(page, "Backtracking")).toContainText("64 checks");
  await page.clock.resume();
  await app.press("Skip to the finish");
  await expect(lane(page, "Backtracking")).toContainText("After 876 checks");
  await expect(lane(page, "Brute force")).toContainText("4th");
  await new App(page, "", lane(page, "Brute force")).expectQueens("a8 e7 h6 f5 c4 g3 b2 d1");
});

test("a seed gives the same run as it does natively", async ({ app, page }) => {
  await app.open(`${RACE}&n=${seededRun.n}&seed=${seededRun.seed}`);
  await page.getByRole("radio", { name: "Min-conflicts" }).click();
  await app.press("Step forward");
  await expect(app.narration).toContainText("gets a queen at random");
  await app.press("Skip to the finish");
  await app.expectQueens(seededRun.queens);
});

test("the chart is measured live, and a million queens are solved", async ({ app, page }) => {
  await app.open("mode=compare");
  await app.press("Solve n = 1,000,000");
  await expect(page.getByText("verified: no two queens attack")).toBeVisible();
  expect((await page.locator(".plot path").getAttribute("d")).match(/M/g)).toHaveLength(4000);

  await expect(page.getByText("Measured just now")).toBeVisible({ timeout: 45_000 });
  await expect(page.getByText("56,429,619 queens placed")).toBeVisible();
  await page.getByText("As a table").click();
  const row = (n) => page.getByRole("row", { name: new RegExp(`^${n} `) }).getByRole("cell");
  await expect(row(20)).toContainText(["stopped", "(199,635)"]);
  await expect(row(10).first()).toHaveText(/^\d{3},\d{3},\d{3}$/);
});

test("on a phone, choosing a method brings its board into view", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 500 });
  await app.open(RACE);
  await page.getByRole("radio", { name: "Min-conflicts" }).click();
  await expect(page.getByRole("grid")).toHaveCount(1);
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
});
