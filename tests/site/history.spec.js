// The address follows the page within the limits that browsers set.
import { expect, test } from "./fixtures.js";

/** Notes the time of each write in `writes`, and refuses those whose method is in `refused`. */
function watchHistory(page) {
  return page.addInitScript(() => {
    Object.assign(window, { writes: [], refused: [] });
    for (const method of ["pushState", "replaceState"]) {
      const write = history[method].bind(history);
      history[method] = (...values) => {
        window.writes.push(performance.now());
        if (window.refused.includes(method)) throw new DOMException("too many", "SecurityError");
        write(...values);
      };
    }
  });
}

const refuse = (page, ...methods) => page.evaluate((refused) => Object.assign(window, { refused }) && null, methods);

test.beforeEach(async ({ app, page }) => {
  await app.stopClock();
  await watchHistory(page);
  await app.open("n=6");
});

for (const [what, key] of [
  ["steps", () => "l"],
  ["pins and steps", (time) => (time % 2 ? "l" : "Enter")],
]) {
  test(`a flood of ${what} makes fewer than 100 writes in any 30 seconds`, async ({ app, page }) => {
    await app.square("b6").focus();
    for (let time = 0; time < 240; time++) {
      await page.keyboard.press(key(time));
      await page.clock.runFor(150);
    }
    await page.clock.runFor(15_000);
    await app.expectQuery(`?n=6&step=${await app.step()}`);
    const writes = await page.evaluate(() => window.writes);
    const busiest = Math.max(...writes.map((from) => writes.filter((at) => at >= from && at <= from + 30_000).length));
    expect(busiest).toBeLessThan(100);
  });
}

test("the address and Back catch up once the browser stops refusing", async ({ app, page }) => {
  await refuse(page, "pushState", "replaceState");
  await app.press("Step forward", 2);
  await app.square("b6").click();
  await app.press("Step forward");
  await page.clock.runFor(30_000);
  await app.expectQuery("?n=6");
  await refuse(page);
  await page.clock.runFor(2000);
  await app.expectQuery("?n=6&queens=b6&step=1");
  await page.goBack();
  await app.expectStep(2);
});

test("where only new entries are refused, the address still follows", async ({ app, page }) => {
  await refuse(page, "pushState");
  await app.square("b6").click();
  await page.clock.runFor(3000);
  await app.expectQuery("?n=6&queens=b6");
  await app.press("Step forward");
  await page.clock.runFor(1000);
  await app.expectQuery("?n=6&queens=b6&step=1");
});
