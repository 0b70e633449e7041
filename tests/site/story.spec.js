// A post's own scenes, listing and prose.
import AxeBuilder from "@axe-core/playwright";
import { App, expect, test } from "./blog.js";
import { chooseOutput, snippetOf, unfold } from "./dialog.js";

const STORY = `<ol slot="story">
  <li data-step="1">We start in the <em>corner</em>.</li>
  <li data-step="4" data-highlight="4" data-answer="e4" data-hint="Look for a ring.">${"Where next? ".repeat(12)}</li>
  <li data-step="9" data-arrows="c5-e4">There.</li>
</ol>`;
const figure = (inside, more = "") => `<n-queens id="fig" n="6" ${more}>${inside}</n-queens>`;
const stateOf = ({ element }) => element.evaluate(({ state }) => state);

/** The text under each bar, by the lines of the listing as it is laid out. */
const litLines = ({ element }) =>
  element.evaluate((host) => {
    const pre = [...host.querySelectorAll("pre")].at(-1) ?? host.shadowRoot.querySelector("pre");
    const walker = document.createTreeWalker(pre, NodeFilter.SHOW_TEXT);
    const words = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      for (const { 0: word, index } of node.data.matchAll(/[a-z]+/g)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + 1);
        const { top, bottom } = range.getBoundingClientRect();
        words.push({ word, middle: (top + bottom) / 2 });
      }
    }
    const bars = [...host.shadowRoot.querySelectorAll(".lit-bar")].map((bar) => bar.getBoundingClientRect());
    const isLit = ({ middle }) => bars.some(({ top, bottom }) => top < middle && middle < bottom);
    return words
      .filter(isLit)
      .map(({ word }) => word)
      .join(" ");
  });

test("a story shows the post's own scenes one at a time, at one height, and asks its question", async ({
  blog,
  page,
}) => {
  await blog.publish(`<main><h1>A post</h1>${figure(STORY)}</main>`);
  const story = blog.figure();
  await expect(page.getByRole("listitem")).toHaveText(["We start in the corner."]);
  const { height } = await story.element.boundingBox();
  await story.element.evaluate((element) => element.step());
  expect(await stateOf(story)).toMatchObject({ mode: "search", scene: 2, step: 4, kind: "place", square: "c5" });
  await story.square("f4").click();
  await expect(story.narration).toContainText("Look for a ring.");
  expect((await story.element.boundingBox()).height).toBe(height);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await story.square("e4").click();
  await expect(story.narration).toHaveText("There.");
  await story.expectQueens("a6 c5 e4");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("listitem")).toHaveCount(3);
});

test("a bad scene is named by its number, and a scene that is added later is told", async ({ blog, page }) => {
  await blog.publish(figure(STORY.replace('data-arrows="c5-e4"', 'data-arrows="c5"')));
  await expect(blog.figure().alert).toContainText("Scene 3: The setting “arrows”");
  await page.locator("ol").evaluate((list) => list.insertAdjacentHTML("afterbegin", `<li data-step="9">New.</li>`));
  await expect(blog.figure().narration).toHaveText("New.");
});

const LISTINGS = {
  plain: `<pre slot="code" LINES>\nfirst\n\n  reject\n  place\n  again\n</pre>`,
  Hugo: `<div slot="code" class="highlight" LINES><pre><code>${["first", "", "reject", "place", "again"]
    .map((line) => `<span style="display:flex"><span><span style="color:red">${line}</span>\n</span></span>`)
    .join("")}</code></pre></div>`,
  Jekyll: `<div slot="code" class="highlighter-rouge" LINES><table><tr><td><pre>1\n2\n3\n4\n5\n</pre></td>
    <td><pre><span class="k">first</span>\n\n<span class="n">reject</span>\n<span>place\nagain</span>\n</pre></td></table></div>`,
  Prism: `<pre slot="code" class="language-c" LINES><code>\n<span class="token">first</span>\n\nreject<br>place\nagain</code></pre>`,
};

test("a listing is lit in time with the board, in any highlighter's markup", async ({ blog }) => {
  for (const [name, listing] of Object.entries(LISTINGS)) {
    await blog.publish(figure(listing.replace("LINES", `data-reject="3" data-place="4-5"`), `step="1"`));
    await blog.figure().expectQueens("a6");
    await expect.poll(() => litLines(blog.figure()), name).toBe("place again");
    await blog.figure().press("Step forward");
    await expect.poll(() => litLines(blog.figure()), name).toBe("reject");
  }
});

test("links and paragraphs drive a figure, again and again", async ({ blog, page }) => {
  await blog.publish(`<div style="position:sticky;top:0">${figure("", `solution="1"`)}</div>
    <a href="#fig" data-figure="fig" data-step="9" data-highlight="red:a">the third queen</a>
    <p style="margin:150vh 0" data-figure="fig" data-step="4">Far down.</p>`);
  const driven = blog.figure();
  for (let time = 0; time < 2; time++) {
    await page.getByRole("link", { name: "the third queen" }).click();
    await driven.expectStep(9);
    await driven.press("Step forward");
  }
  expect(await driven.layer("red-stripes")).not.toBe("");
  await page.getByText("Far down.").evaluate((paragraph) => paragraph.scrollIntoView({ block: "center" }));
  await driven.expectStep(4);
  expect(await driven.layer("red-stripes")).toBe("");
  expect(page.url()).not.toContain("#");
});

test("the three sets stand beside the board with no listing", async ({ blog }) => {
  await blog.publish(figure("", `step="3" panels="narration sets"`));
  await expect(blog.figure().root.getByRole("term")).toHaveText(["cols", "sums", "diffs"]);
  await expect(blog.figure().narration).toContainText("row − col = 1 − 1 = 0");
  await expect(blog.figure().root.locator("pre")).toHaveCount(0);
});

test("an author makes a story with a listing in the dialog, and it reads in every form", async ({
  blog,
  page,
  browser,
}) => {
  const app = new App(page, blog.base);
  const field = (name) => page.getByRole("textbox", { name });
  const sentences = ["One <b>& two", "Where next?", "Three", "Four", "Five"];
  await app.open("n=6");
  await app.press("Embed");
  await page.getByRole("radio", { name: "A story" }).click();
  for (const [index, step] of ["1", "4", "9", "11", "24"].entries()) {
    if (index > 0) await app.press("Add a scene");
    await field("At step").fill(step);
    await field("Words of scene").fill(sentences[index]);
    if (index === 1) await field("Squares to click").fill("e4");
  }
  await unfold(page);
  await field("Code, in any language").fill(`void go(${"int r, ".repeat(11)}int c) {\n\n  if (a < b) put();\n}`);
  await page.getByRole("radio", { name: "Place" }).click();
  await page.getByRole("button", { name: /put\(\)/ }).click();
  const element = await snippetOf(page, "Element");
  expect(element).not.toContain("\n\n");

  await page.reload();
  await app.press("Step forward");
  await app.press("Embed");
  await expect.poll(() => snippetOf(page, "Element")).toBe(element);
  const iframe = await snippetOf(page, "Iframe");
  await chooseOutput(page, "GIF");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("frames");
  await chooseOutput(page, "Link");
  await page.goto(await field("Link").textContent());
  await expect(app.narration).toHaveText(sentences[0]);
  await app.press("Step forward");
  await expect.poll(() => page.url()).toMatch(/\?n=6&scene=2#story=/);

  await page.setViewportSize({ width: 360, height: 740 });
  await blog.publishBare(element + iframe);
  for (const shown of [blog.figure(), blog.frame()]) await expect(shown.narration).toHaveText(sentences[0]);
  await expect.poll(() => litLines(blog.figure())).toBe("if a b put");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  const heightIn = async (window) => (await window.locator("n-queens").boundingBox()).height;
  const liveHeight = await heightIn(page);
  await page.emulateMedia({ media: "print" });
  const isWhole = (listing) => listing.scrollWidth <= listing.clientWidth;
  for (const { root } of [blog.figure(), blog.frame()]) {
    expect(await root.locator(".post-listing").evaluate(isWhole)).toBe(true);
  }
  await expect(blog.frame().root.getByText("Five", { exact: true })).toBeVisible();

  const plain = await browser.newPage({ javaScriptEnabled: false, viewport: { width: 360, height: 740 } });
  await plain.goto(page.url());
  await expect(plain.getByRole("listitem")).toHaveText(sentences);
  expect(await heightIn(plain)).toBeCloseTo(liveHeight, -1);
  expect(await plain.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await plain.close();
});
