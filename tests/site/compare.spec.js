import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const SEEDED_RUNS = JSON.parse(readFileSync(new URL("../data/seeded-runs.json", import.meta.url)));
const RACE = "mode=compare&panels=controls+narration";
const lane = (page, name) => page.getByRole("region", { name });

test("the maps of the race share one scale, of the measure that the reader chooses", async ({ app, page }) => {
  const widths = () =>
    page
      .locator(".lane .played .bars-with-solution path")
      .evaluateAll((bars) => bars.map((bar) => bar.getBBox().width / bars[0].getBBox().width));
  const near = (counts) => counts.map((count) => expect.closeTo(count / counts[0], 1.7));
  await app.open(RACE);
  await expect(lane(page, "MRV")).toContainText("75 queens placed");
  await expect.poll(widths).toEqual(near([113, 88, 75]));
  await page.getByRole("radio", { name: "Checks" }).click();
  await expect(lane(page, "Brute force")).toContainText("3,832,368 checks");
  await expect.poll(widths).toEqual(near([876, 990, 901]));
});

test("the methods race on one clock", async ({ app, page }) => {
  await app.stopClock();
  await app.open(`${RACE}&measure=checks`);
  await app.press("Step forward", 2);
  await expect(lane(page, "Backtracking")).toContainText("32 checks");
  await app.press("Play");
  await expect(app.button("Pause")).toBeVisible();
  await page.clock.runFor(750);
  await expect(lane(page, "Backtracking")).toContainText("64 checks");
  await page.clock.resume();
  await app.press("Skip to the finish");
  await expect(lane(page, "Backtracking")).toContainText("876 checks solved");
  await expect(
    lane(page, "Backtracking").getByRole("img", { name: "a8, e7, h6, f5, c4, g3, b2 and d1" }),
  ).toBeVisible();
});

test("forward checking has its sets, its tree and its code, and Back returns to the race", async ({ app, page }) => {
  await app.open(`${RACE}&n=4`);
  await lane(page, /^Forward checking$/)
    .getByRole("link", { name: "Step through it" })
    .click();
  await app.press("Step forward", 2);
  await expect(app.narration).toHaveText("(2, 3) leaves row 3 no safe square.");
  await expect(page.getByRole("group", { name: "Safe squares" })).toHaveText("Q3 = {}Q4 = {2}");
  await app.press("Tree");
  await expect(page.getByRole("treeitem").last()).toContainText("dead end, Q3 = {}");
  await app.press("Code");
  await expect(page.locator("code[aria-current]")).toHaveText("if no set in rest is empty:");
  await page.goBack();
  await expect(lane(page, "Brute force")).toBeVisible();
});

test("hill climbing offers sideways moves and a new start, and its plot scrubs", async ({ app, page }) => {
  await app.open("mode=compare&method=hill-climbing");
  await expect(page.getByRole("gridcell", { name: /best move/ })).not.toHaveCount(0);
  await app.timeline.fill("3");
  await expect(app.narration).toContainText("so it is stuck");
  await app.press("Move sideways");
  await app.expectQuery("?mode=compare&step=4&method=hill-climbing&sideways=100");
  await app.press("Run 1,000 starts");
  await expect(page.getByText(/ 9\d\.\d% were solved/)).toBeVisible();
  await app.press("Skip to the finish");
  await app.press("New start");
  await app.expectQuery("?mode=compare&method=hill-climbing&sideways=100&seed=2");
});

test("a seed gives the same run as it does natively", async ({ app }) => {
  for (const { settings, queens } of SEEDED_RUNS) {
    await app.open(`${RACE}&${new URLSearchParams(settings)}`);
    await app.press("Skip to the finish");
    await app.expectQueens(queens);
  }
});

test("the chart is measured live, and a million queens are solved", async ({ app, page }) => {
  await app.open("mode=compare");
  await app.press("Solve n = 1,000,000");
  await expect(page.getByText("verified: no two queens attack")).toBeVisible();
  await page.getByText("As a table").click();
  const row = page.getByRole("row", { name: /^20 / }).getByRole("cell");
  await expect(row).toContainText(["199,635", "145,151", "145", "stopped"], { timeout: 45_000 });
  await page.getByRole("radio", { name: "Checks" }).click();
  await expect(row.first()).toHaveText("3,992,510");
});

test("on a phone, stepping through a method brings its board into view", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 500 });
  await app.open(RACE);
  await lane(page, "Min-conflicts").getByRole("link", { name: "Step through it" }).click();
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
});

test("visits to Compare and Solutions leave no nodes behind", async ({ app, page }) => {
  await app.open("panels=controls+narration");
  const devtools = await page.context().newCDPSession(page);
  // Playwright's own locators would hold on to the nodes that they find.
  const visit = (names) =>
    page.evaluate(async (names) => {
      for (const name of names) {
        const tabs = document.querySelector("#app").shadowRoot.querySelectorAll("nav a");
        [...tabs].find((tab) => tab.textContent === name).click();
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      }
    }, names);
  const nodes = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    return (await devtools.send("Memory.getDOMCounters")).nodes;
  };
  const round = ["Compare", "Solutions", "Search"];
  await visit(round);
  const before = await nodes();
  await visit([...round, ...round, ...round]);
  await expect.poll(nodes).toBeLessThanOrEqual(before);
});
