import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./blog.js";

test("a tree is whole and still, until a script steps it", async ({ blog }) => {
  await blog.publish(`<n-queens n="4" view="tree"></n-queens>`);
  const figure = blog.figure();
  await expect(figure.element.getByText("dead end")).toHaveCount(4);
  await expect(figure.button("Play")).toHaveCount(0);
  await figure.element.evaluate((element) => element.seek(8));
  await expect(figure.element.getByText("dead end", { exact: true })).toHaveCount(1);
  await figure.press("Step forward", 2);
  await expect(figure.element.locator(".drawing").getByText("d3")).toBeVisible();
});

test("a strip wraps to its figure's width, and a view that is refused says what to change", async ({ blog, page }) => {
  const strip = (width) => `<n-queens n="4" view="strip" to="3" style="width:${width}px"></n-queens>`;
  await blog.publish(`${strip(900)}${strip(320)}<n-queens view="tree"></n-queens>`);
  const rows = (index) =>
    blog
      .figure(index)
      .element.getByText(/^(Start|Place|Reject)/)
      .evaluateAll((all) => new Set(all.map((one) => one.getBoundingClientRect().top)).size);
  await expect.poll(() => rows(0)).toBe(1);
  await expect.poll(() => rows(1)).toBe(2);
  await blog.figure(2).element.scrollIntoViewIfNeeded();
  await expect(blog.figure(2).alert).toContainText("open one path");
  expect((await new AxeBuilder({ page }).include("n-queens").analyze()).violations).toEqual([]);
});

test("a caption is text, and shows whatever the panels are", async ({ blog }) => {
  await blog.publish(`<n-queens n="4" panels="none" caption="A &lt;b&gt;Bold&lt;/b&gt; *claim*"></n-queens>`);
  await expect(blog.figure().element.locator(".caption")).toHaveText("A <b>Bold</b> *claim*");
});

test("on the page, a view leads back to the board", async ({ app, page }) => {
  await page.goto(`${app.url}?n=6&view=gallery`);
  await expect(page.getByRole("img", { name: "All 4 solutions" })).toBeVisible();
  await page.getByRole("link", { name: "Show the board" }).click();
  await app.expectQuery("?n=6");
});

test("a long map of a large board is drawn to its end, and a queen is gold for a solution outside it", async ({
  app,
  page,
}) => {
  const [grey, gold] = ["without", "with"].map((word) => page.locator(`.drawing .bars-${word}-solution`).first());
  const width = (bars) => bars.evaluate((path) => path.getBBox().width / path.ownerSVGElement.viewBox.baseVal.width);
  for (const query of ["n=15&to=1000000", "n=32&to=100000000", "n=15&from=30000&to=30100"]) {
    await app.open(`view=map&${query}`);
    await expect.poll(() => width(grey), { timeout: 30_000 }).toBeGreaterThan(0.95);
    expect(await width(gold)).toBeGreaterThan(0.95);
  }
  await expect(page.locator(".drawing .names-on-gold").getByText("a15")).toBeVisible();
});
