// Prints posts to PDF, with no scrolling first.
import { App, expect, test } from "./blog.js";
import { snippetOf } from "./dialog.js";

const FAR = `<div style="height:3000px"></div>`;
const DARK = `<style>html { color-scheme: dark }</style>`;

async function snippets(blog, query) {
  const app = new App(blog.page, blog.base);
  await app.open(query);
  await app.press("Embed");
  const snippet = (name) => snippetOf(blog.page, name);
  return { element: await snippet("Element"), iframe: await snippet("Iframe") };
}

const print = async (page) => (await page.pdf()).toString("latin1");
const countPages = (pdf) => pdf.match(/\/Type \/Page\b/g).length;
const loadFigures = (page) => page.locator("n-queens").evaluateAll((all) => Promise.all(all.map((one) => one.ready)));

for (const query of ["step=982", "n=4&view=tree", "mode=solutions", "mode=compare", "mode=walkthrough&theme=dark"]) {
  test(`far down a post, the snippet of ${query} shows a picture and fetches only its script`, async ({
    blog,
    page,
  }) => {
    const { element } = await snippets(blog, query);
    await page.goto("about:blank");
    blog.requests.length = 0;
    await blog.publishBare(FAR + element);
    const picture = page.locator("n-queens > img");
    await expect(picture).toBeVisible();
    expect(await picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(300);
    await print(page);
    expect(blog.requests).toEqual(["/n-queens.js"]);

    await picture.scrollIntoViewIfNeeded();
    await expect(picture).toBeHidden();
  });
}

for (const [query, name] of [
  ["view=gallery&unique", "The 12 solutions"],
  ["view=map", "The map of steps 0 to 17,868"],
]) {
  test(`far down a post, the iframe snippet of ${query} is drawn with no scrolling`, async ({ blog, page }) => {
    const { iframe } = await snippets(blog, query);
    await blog.publishBare(FAR.repeat(5) + iframe);
    await expect(page.frameLocator("iframe").getByRole("img", { name })).toBeVisible();
  });
}

for (const [settings, least] of [
  [`mode="solutions"`, 12],
  [`n="6" step="1050" panels="solutions" autoplay`, 4],
]) {
  test(`an unseen figure of ${settings} fills its list of boards`, async ({ blog, page }) => {
    await blog.publish(`${FAR}<n-queens ${settings}></n-queens>`);
    await loadFigures(page);
    await expect.poll(() => page.locator(".tile .small-queens[d^=M]").count()).toBeGreaterThanOrEqual(least);
    await expect(page.locator(".tile .small-queens:not([d^=M])")).toHaveCount(0);
  });
}

test("a figure that would straddle two pages moves to the second", async ({ blog, page }) => {
  // Sliced, the three parts would fit on two pages.
  const space = (height) => `<div style="height:${height}px"></div>`;
  await blog.publish(`<style>@page { margin: 0 }</style>${space(800)}<n-queens></n-queens>${space(700)}`);
  await loadFigures(page);
  expect(countPages(await print(page))).toBe(3);
});

test("on paper, every kind of dark figure has dark words and light squares", async ({ blog, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await blog.publish(`${DARK}<n-queens></n-queens><n-queens theme="dark"></n-queens>
    <n-queens style="--nqueens-background:#000;--nqueens-text:#fff;--nqueens-light-square:#333"></n-queens>
    <iframe src="${blog.base}embed.html"></iframe>`);
  await loadFigures(page);
  const figures = [blog.figure(0), blog.figure(1), blog.figure(2), blog.frame()];
  for (const figure of figures) await expect(figure.narration).not.toHaveCSS("color", "rgb(31, 37, 43)");
  await page.emulateMedia({ media: "print" });
  for (const figure of figures) {
    await expect(figure.narration).toHaveCSS("color", "rgb(31, 37, 43)");
    await expect(figure.root.locator(".squares svg")).toHaveCSS("background-color", "rgb(250, 245, 233)");
  }
});
