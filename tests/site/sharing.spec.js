import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./blog.js";
import { chooseKind, chooseOutput, snippetOf, unfold } from "./dialog.js";
import { App } from "./fixtures.js";

async function openDialog(blog, query) {
  const app = new App(blog.page, blog.base);
  await app.open(query);
  await app.press("Embed");
  const dialog = blog.page.getByRole("dialog");
  const field = (name) => dialog.getByRole("textbox", { name, exact: name === "Text" });
  await field("Element snippet").waitFor();
  await unfold(blog.page);
  return { dialog, field, snippet: (name) => snippetOf(blog.page, name) };
}

test("Share copies a link to this moment", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("n=6&queens=b6");
  await app.press("Step forward", 3);
  await app.press("Share");
  await expect(app.button("Link copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${app.url}?n=6&queens=b6&step=3`);
});

test("each snippet, pasted on another origin, shows the same board as the page and the preview", async ({
  blog,
  page,
}) => {
  const { snippet } = await openDialog(blog, "queens=b4+d5&step=150");
  const board = await new App(page, "").queens();
  expect(board.split(" ").length).toBeGreaterThan(2);
  await blog.frame().expectQueens(board);
  const [element, iframe] = [await snippet("Element"), await snippet("Iframe")];
  await blog.publishBare(element + iframe);
  await blog.figure().expectQueens(board);
  await blog.frame().expectQueens(board);
});

test("the choices reach the preview and the snippets", async ({ blog, page }) => {
  const { dialog, field, snippet } = await openDialog(blog, "n=4&step=2");
  await field("From step").fill("22");
  await field("To step").fill("9");
  await expect(dialog.getByRole("alert")).toContainText("“9” is not a whole number from 22");
  await field("To step").fill("31");
  for (const name of ["Loop", "Counters"]) await dialog.getByRole("switch", { name }).click();
  await dialog.getByRole("combobox", { name: "Theme" }).selectOption("Dark");
  await blog.frame().expectQueens("b4");
  expect(await snippet("Element")).toContain(
    `n="4" from="22" to="31" loop panels="controls narration stats" theme="dark"`,
  );
  await field("To step").fill("500");
  await expect(dialog.getByRole("alert")).toContainText("steps 0 to 78");
  await expect(field("Element snippet")).toHaveCount(0);
  await chooseKind(page, "Try it");
  await expect(blog.frame().button("Hint")).toBeVisible();
  expect(await snippet("Element")).not.toContain("from=");

  await page.keyboard.press("l");
  await page.keyboard.press("Escape");
  await expect(dialog).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Embed" })).toBeFocused();
  await new App(page, "").expectStep(2);
});

test("the dialog offers and writes only the settings that apply", async ({ blog }) => {
  const { dialog, field, snippet } = await openDialog(blog, "n=4&numbers=sum&language=rust&locked");
  expect(await snippet("Element")).toContain(`<n-queens n="4" locked numbers="sum" style`);
  await chooseKind(blog.page, "Gallery");
  await expect(field("Element snippet")).toHaveText(/<n-queens n="4" view="gallery" style/);
  await expect(dialog.getByRole("switch")).toHaveCount(2);
  await expect(field("From step")).toHaveCount(0);
});

test("Escape closes the dialog from inside its preview", async ({ blog, page }) => {
  const { dialog } = await openDialog(blog, "n=4");
  await blog.frame().press("Step forward");
  await page.keyboard.down("Escape");
  await expect(dialog).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Embed" })).toBeFocused();
});

test("a double click opens one dialog, and the page’s moment replaces its draft only when asked", async ({
  app,
  page,
}) => {
  await app.open("n=4");
  await app.button("Embed").dblclick();
  const field = (name) => page.getByRole("textbox", { name });
  await field("Element snippet").waitFor();
  await unfold(page);
  await field("Address").fill("https://example.com/q/");
  await field("To step").fill("31");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await app.press("Step forward");
  await app.press("Embed");
  expect(await snippetOf(page, "Iframe")).toContain(`example.com/q/embed.html?n=4&amp;to=31"`);
  await app.press("New figure");
  await expect(field("Iframe snippet")).toContainText(`n=4&amp;step=1"`);
  await app.press("Bring back the last draft");
  await expect(field("Iframe snippet")).toContainText(`n=4&amp;to=31"`);
  await app.press("Start from this moment");
  await expect(field("Iframe snippet")).toContainText(`n=4&amp;step=1"`);
});

for (const output of ["Element", "SVG"]) {
  test(`clicks and drags on the ${output} preview make marks`, async ({ blog, page }) => {
    const { dialog, field } = await openDialog(blog, "n=4&step=1");
    await chooseOutput(page, output);
    const point = async (row, col) => {
      const isLive = output === "Element";
      const box = await (isLive ? blog.frame().root.getByRole("grid") : dialog.getByRole("img")).boundingBox();
      const [left, top, side] = isLive ? [0, 0, box.width] : [32, 16, 432].map((pixels) => (pixels * box.width) / 480);
      return [box.x + left + ((col + 0.5) * side) / 4, box.y + top + ((row + 0.5) * side) / 4];
    };
    const drag = async (tool, from, to, name, value) => {
      await dialog.getByRole("combobox", { name: "Click to" }).selectOption(tool);
      const [start, end] = [await point(...from), await point(...to)];
      await page.mouse.move(...start);
      await page.mouse.down();
      await page.mouse.move(...end);
      await page.mouse.up();
      await expect(field(name)).toHaveValue(value);
    };
    await drag("Highlight in yellow", [1, 2], [1, 2], "Highlight", "c3");
    await drag("Highlight in yellow", [3.6, 3], [3.6, 3], "Highlight", "c3 d");
    await drag("Highlight in yellow", [1, 2], [1, 2], "Highlight", "d");
    await drag("Draw an arrow", [0, 0], [2, 1], "Arrows", "a4-b2");
    await drag("Highlight in red", [0, 0], [2, 2], "Highlight", "d red:a4-c2");
    await drag("Draw a queen’s attacks", [0, 0], [0, 0], "Rays", "a4");
    await drag("Write in a square", [3, 0], [3, 0], "Text", "a1:?");
    await page.keyboard.type("<b>");
    await chooseOutput(blog.page, "Element");
    await expect(blog.frame().root.locator(".square-text")).toHaveText("<b>");
    for (const layer of ["highlights", "arrows", "own-rays"]) expect(await blog.frame().layer(layer)).not.toBe("");
  });
}

test("Back closes the dialog", async ({ app, page }) => {
  await app.open("mode=play");
  await app.tab("Search").click();
  await app.press("Embed");
  await page.getByRole("dialog").waitFor();
  await page.evaluate(() => history.back());
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a local address gets a warning, and the address can be changed", async ({ blog, page }) => {
  const { dialog, field, snippet } = await openDialog(blog, "n=8");
  await expect(dialog.getByRole("note")).toContainText("cannot reach");
  await blog.frame().expectStep(0);
  expect((await new AxeBuilder({ page }).options({ iframes: false }).analyze()).violations).toEqual([]);
  await field("Address").fill("example.com");
  await expect(dialog.getByRole("alert")).toContainText("start it with https://");
  await field("Address").fill("https://example.com/q");
  await expect(dialog.getByRole("note")).toHaveCount(0);
  expect(await snippet("Iframe")).toContain(`src="https://example.com/q/embed.html"`);
});

test("a GIF of a long search starts with a range that fits, and leaves the snippet as it was", async ({ blog }) => {
  const { dialog, snippet } = await openDialog(blog, "step=982");
  const before = await snippet("Element");
  await chooseOutput(blog.page, "GIF");
  await expect(dialog.getByRole("status")).toContainText("frames");
  await chooseOutput(blog.page, "Element");
  await expect.poll(() => snippet("Element")).toBe(before);
});

const FIGURES = {
  search: ["n=4&step=78", []],
  walkthrough: ["mode=walkthrough&chapter=eight-queens", []],
  play: ["mode=play", []],
  solutions: ["mode=solutions&n=6", []],
  families: ["mode=solutions&unique&solution=2", []],
  "a race and its chart": ["mode=compare&step=9", ["Counters"]],
  "one method": ["mode=compare&method=forward-checking", []],
  check: ["mode=check", []],
  "a long program": [`mode=check&input=python#listing=|${"pass%0A".repeat(40)}`, []],
  "an exercise": ["mode=walkthrough&chapter=write", []],
  "a tree": ["n=4&view=tree", []],
  "a tree at a step": ["n=4&view=tree&step=30", []],
  "a map": ["view=map", []],
  "a strip": ["n=4&view=strip&to=9", []],
  "a gallery": ["view=gallery&unique", []],
  "two boards": ["n=5&numbers=sum+difference", []],
  "a caption": ["n=4&caption=Seven+queens+are+safe,+and+all+of+column+h+is+attacked.", []],
  "the code chapter": ["mode=walkthrough&chapter=code&scene=9", []],
  "a bare board": ["n=4", ["Controls", "Narration"]],
  "every panel": ["n=6&step=1050", ["Counters", "Map", "Solutions", "Tree", "Code"]],
};

for (const [name, [query, flipped]] of Object.entries(FIGURES)) {
  test(`the snippet reserves the height of ${name}, in any column`, async ({ blog, page }) => {
    const { dialog, snippet } = await openDialog(blog, query);
    for (const panel of flipped) await dialog.getByRole("switch", { name: panel }).click();
    const element = await snippet("Element");
    const heights = () => page.locator("n-queens").evaluateAll((all) => all.map((figure) => figure.offsetHeight));
    for (const [width, columns] of [
      [1280, [300, 400, 503, 504, 535, 536, 700, 1000]],
      [360, [300, 360]],
    ]) {
      const post = columns.map((column) => `<div style="max-width:${column}px">${element}</div>`).join("");
      await page.setViewportSize({ width, height: 720 });
      await blog.publishBare(post.replaceAll(/<script.*<\/script>/g, ""));
      const reserved = await heights();
      await page.addScriptTag({ type: "module", url: `${blog.base}n-queens.js` });
      await page.locator("n-queens").evaluateAll((all) => Promise.all(all.map((figure) => figure.ready)));
      expect(await heights()).toEqual(reserved);
    }
  });
}
