import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";

test("board, narration and controls fit 1280x720", async ({ app, page }) => {
  await app.open("step=982");
  for (const part of [page.getByRole("grid"), app.narration, app.timeline, app.tiles]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("on a phone the first screen of the race says what is compared, and shows three maps", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("mode=compare&panels=controls+narration");
  const maps = (await page.locator(".lane-map").all()).slice(0, 3);
  for (const part of [app.narration, app.button("Play"), page.getByText("Methods that search"), ...maps]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  expect(maps).toHaveLength(3);
});

for (const width of [320, 360, 768, 1280, 1920]) {
  test(`at ${width} px nothing scrolls sideways, and nothing jumps as the sentence changes`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 900 });
    const tops = new Set();
    const moments = ["n=8", "step=982", "queens=a8+e7+h6+f5&step=999&labels=index", "n=32&step=2500&labels=index"];
    for (const query of moments) {
      await app.open(query);
      const board = await page.locator(".stage").boundingBox();
      tops.add(Math.round((await app.button("Play").boundingBox()).y - board.y));
      expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    }
    expect([...tops]).toHaveLength(1);
  });
}

test("the theme follows the system unless it is set", async ({ app, page }) => {
  const colours = async (colorScheme, query) => {
    await page.emulateMedia({ colorScheme });
    await app.open(query);
    const paint = (element) => getComputedStyle(element).backgroundColor;
    return [await page.locator("html").evaluate(paint), await app.button("Restart").evaluate(paint)];
  };
  const [light, dark] = [await colours("light", ""), await colours("dark", "")];
  expect(light[0]).not.toBe(dark[0]);
  expect(light[1]).not.toBe(dark[1]);
  expect(await colours("light", "theme=dark")).toEqual(dark);
  expect(await colours("dark", "theme=light")).toEqual(light);
});

const STATES = [
  "n=5&step=100&attacks=counts&speed=bad&panels=controls+narration+stats+solutions+tree+code",
  "n=12&step=5000&panels=controls+tree+map",
  "step=4631&practice",
  "mode=walkthrough&chapter=eight-queens",
  "mode=play&queens=a1+h8",
  "mode=solutions&unique&heat&solution=3",
  "mode=solutions&n=19",
  "mode=compare&step=9",
  "mode=compare&method=min-conflicts&step=3&panels=controls+narration",
  "mode=compare&method=hill-climbing&step=3",
  "mode=compare&method=forward-checking&step=5&panels=controls+narration+map+tree+code",
  "mode=check",
];

/** Opens a state, and in Check and Compare brings out what is not there at first. */
async function open(app, state) {
  await app.open(state);
  if (state === "mode=check") {
    await app.press("Try a buggy solver’s output");
    await app.root.getByText("prints exactly these").waitFor();
  } else if (state === "mode=compare&step=9") {
    // The button is gone if the chart has been quick.
    await app.button("Stop measuring").evaluateAll((buttons) => buttons[0]?.click());
    await app.button("Stop measuring").waitFor({ state: "detached" });
    await app.root.getByText("As a table").click();
  }
}

for (const state of STATES) {
  test(`axe finds nothing in either theme at ${state}`, async ({ app, page }) => {
    await open(app, state);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.emulateMedia({ colorScheme: "dark" });
    // Only the colours differ.
    expect(
      (await new AxeBuilder({ page }).withRules(["color-contrast", "link-in-text-block"]).analyze()).violations,
    ).toEqual([]);
  });
}

// 640 px is a window of 1280 at 200% zoom.
test("no mode or panel scrolls sideways at 320 px or at 200% zoom", async ({ app, page }) => {
  for (const state of STATES) {
    await open(app, state);
    for (const width of [320, 640]) {
      await page.setViewportSize({ width, height: 360 });
      // The map takes a frame to follow the window.
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth), state).toBe(width);
    }
  }
});

test("every control that Tab reaches shows its focus", async ({ app, page }) => {
  for (const state of STATES) {
    await open(app, state);
    const unmarked = await page.locator(".app").evaluate((root) => {
      const stops = root.querySelectorAll(
        ":is(a, button, input, select, textarea, summary, [tabindex]):not([tabindex='-1'])",
      );
      return [...stops].flatMap((stop) => {
        stop.focus({ focusVisible: true, preventScroll: true });
        const isMarked =
          stop.matches(".node") ||
          [stop, stop.parentElement, stop.nextElementSibling ?? stop].some(
            (part) => getComputedStyle(part).outlineStyle !== "none",
          );
        return isMarked || !stop.checkVisibility() ? [] : [stop.outerHTML];
      });
    });
    expect(unmarked, state).toEqual([]);
  }
});

test("the board keeps its place and size in the tabs that have something under it", async ({ app, page }) => {
  const places = new Set();
  for (const mode of ["search", "walkthrough", "solutions", "compare&method=backtracking", "check"]) {
    await app.open(`mode=${mode}`);
    places.add(JSON.stringify(await page.getByRole("grid").boundingBox()));
  }
  expect([...places]).toHaveLength(1);
});

test("axe finds nothing in Options", async ({ app, page }) => {
  await app.open();
  await app.press("Options");
  await page.getByText("Keys").click();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("a double click on a solution opens that one and pins nothing, though the page scrolls", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 420 });
  await app.open("n=6&step=1050");
  await app.tiles.nth(1).dblclick({ delay: 30 });
  await expect(app.narration).toContainText("Solution 2:");
  await expect(page.getByRole("gridcell", { name: /pinned/ })).toHaveCount(0);
});
