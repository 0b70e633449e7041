// The board, the sentence, the buttons and what a panel points at share one screen, at every size.
import { expect, test } from "./fixtures.js";

const SIZES = ["375x553", "360x740", "412x780", "640x600", "768x1024", "1024x700", "1280x720", "1920x1080"];
const LIT_LINE = "code[aria-current]";
const CURRENT_NODE = ".node[aria-current] .node-frame";
const NEWEST_CALL = ".calls li:first-child";
const PANELS = "panels=controls+narration+map";
/** Each link is one step short of a queen's being taken back, which is the last line of a listing. */
const STATES = [
  [`step=982&language=python&test=sets&${PANELS}+code`, [LIT_LINE, NEWEST_CALL]],
  [`step=982&language=java&test=counts&${PANELS}+code`, [LIT_LINE, NEWEST_CALL]],
  [`step=982&${PANELS}+tree`, [CURRENT_NODE]],
  ["mode=walkthrough&chapter=code&scene=8", [LIT_LINE]],
];

/** A line is as wide as the listing's longest, which may scroll sideways, so only its height counts. */
function isLineInView(line) {
  const [own, listing] = [line, line.parentElement].map((part) => part.getBoundingClientRect());
  return own.top >= Math.max(0, listing.top) - 1 && own.bottom <= Math.min(innerHeight, listing.bottom) + 1;
}

async function expectOnScreen(app, selectors, when) {
  for (const selector of ["[role=grid]", ".sentence > span", ".transport .primary", ...selectors]) {
    const [part, message] = [app.page.locator(selector).first(), `${selector} ${when}`];
    if (selector === LIT_LINE) await expect.poll(() => part.evaluate(isLineInView), message).toBe(true);
    else await expect(part, message).toBeInViewport({ ratio: 0.95 });
  }
}

for (const size of SIZES) {
  const [width, height] = size.split("x").map(Number);

  test(`at ${size}, each panel shares the screen with the board, and follows the search`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    for (const [query, selectors] of STATES) {
      await app.open(query);
      for (const key of ["l", "l", "j"]) {
        const before = await app.narration.textContent();
        await page.keyboard.press(key);
        await expect(app.narration).not.toHaveText(before);
        await expectOnScreen(app, selectors, `at ${query}`);
      }
    }
  });

  test(`at ${size}, the tabs and the buttons stay put when the panel changes`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open("step=982");
    const places = new Set();
    for (const tab of ["Tree", "Code", "Your move", "Solutions"]) {
      await app.press(tab);
      await expect(app.button(tab)).toHaveAttribute("aria-pressed", "true");
      const boxes = [await page.locator(".panel-tabs").boundingBox(), await app.button("Play").boundingBox()];
      places.add(boxes.map(({ x, y }) => [x, y].map(Math.round)).join());
      await expectOnScreen(app, [".panel-tabs"], `with ${tab}`);
    }
    expect([...places]).toHaveLength(1);
  });
}

for (const [size, panels] of [
  ["1024x700", "code"],
  ["1280x720", "code"],
  ["1024x700", "tree+code"],
  ["1920x1080", "tree+code"],
]) {
  test(`at ${size} with ${panels}, every listing shows its lit line and the whole call stack`, async ({
    app,
    page,
  }) => {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    await app.open(`step=983&${PANELS}+${panels}`);
    const [language, safety] = ["Language", "Safety test"].map((name) => page.getByRole("combobox", { name }));
    for (let nth = 0; nth < 7; nth++) {
      await language.selectOption({ index: nth });
      await safety.selectOption({ index: nth % 4 });
      await expectOnScreen(app, [LIT_LINE, ".calls li:last-child"], `in listing ${nth}`);
    }
    if (panels.includes("tree")) await expectOnScreen(app, [CURRENT_NODE], "beside the code");
  });
}

test("in a post, the board is as large as the code beside it allows, and counts as its sums do", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 720, height: 600 });
  await page.goto(`${app.url}embed.html?step=10&language=python&test=sets&panels=controls+narration+code`);
  await expect(app.narration).toHaveText("(3, 0) is attacked: col = 0, and (0, 0) has taken 0.");
  await expectOnScreen(app, [LIT_LINE, NEWEST_CALL], "in a column of 720");
  expect((await page.getByRole("grid").boundingBox()).width).toBeGreaterThan(270);
  await page.setViewportSize({ width: 375, height: 553 });
  await expectOnScreen(app, [LIT_LINE, NEWEST_CALL], "on a phone");
});

test("on a small phone, the walkthrough leads on to the code and back", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await app.open("mode=walkthrough&chapter=eight-queens");
  await expect(app.button("Go on to the code")).toBeInViewport({ ratio: 0.95 });
  await app.press("Go on to the code");
  const first = page.getByRole("button", { name: /^Chapter 1\b/ });
  await expect(first).toBeInViewport({ ratio: 0.95 });
  await first.click();
  await expect(first).toHaveAttribute("aria-current", "step");
});

test("on a phone, a long step number does not widen the page", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 553 });
  await app.open("n=12&step=9000000");
  await app.expectStep(9_000_000);
  await app.press("Step back");
  await expect(app.button("Return to step 9,000,000")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

for (const [query, value] of [
  ["step=60&test=bits", ".strips > div:last-child dd"],
  ["step=59&test=counts", ".strips .hit"],
  ["n=12&step=6&test=sets", ".strips .hit"],
]) {
  test(`on a small phone at ${query}, the value that the sentence speaks of is in view`, async ({ app, page }) => {
    await page.setViewportSize({ width: 375, height: 553 });
    await app.open(`${query}&${PANELS}+code`);
    await expectOnScreen(app, [value], "at first");
  });
}

for (const width of [375, 1280]) {
  test(`at ${width} px, no button moves when Previous solution appears`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 720 });
    await app.open("step=1");
    const before = await app.button("Next solution").boundingBox();
    await app.press("Next solution");
    await expect(app.button("Previous solution")).toBeVisible();
    expect((await app.button("Next solution").boundingBox()).x).toBeCloseTo(before.x, 0);
  });
}

test("on a phone, a link from far down the page opens its tab at the top", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open();
  await page.getByRole("link", { name: "Take the walkthrough" }).click();
  await expect(app.narration).toContainText("A queen attacks");
  await expect(app.button("Options")).toBeInViewport({ ratio: 1 });
});

test("Present has a larger sentence, the method's name, and the whole race", async ({ app, page }) => {
  const present = async () => {
    await app.press("Options");
    await app.press("Present");
    await app.button("Stop presenting").waitFor();
  };
  const size = () => page.locator(".sentence").evaluate((part) => Number.parseFloat(getComputedStyle(part).fontSize));
  await app.open("mode=compare&method=hill-climbing&step=1");
  const usual = await size();
  await present();
  expect(await size()).toBeGreaterThan(1.2 * usual);
  await expect(page.getByRole("combobox", { name: "Method" })).toBeInViewport();
  await app.open("mode=compare&n=6");
  await present();
  await expect(page.locator(".lane, .off-scale")).toHaveCount(7);
  for (const row of await page.locator(".lane, .off-scale").all()) await expect(row).toBeInViewport({ ratio: 0.99 });
});
