import { readFileSync } from "node:fs";
import { expect, test } from "./blog.js";

test("methods resolve once their result is drawn", async ({ blog }) => {
  await blog.publish(`<n-queens n="4"></n-queens>`);
  const seen = await blog.figure().element.evaluate(async (figure) => {
    const drawn = () => figure.shadowRoot.querySelectorAll("[aria-label*=', queen']").length;
    const seen = [];
    for (const call of [() => figure.ready, () => figure.seek(31), () => figure.step(), () => figure.back()]) {
      await call();
      seen.push([figure.state.step, drawn()]);
    }
    const state = figure.state;
    await figure.play();
    seen.push(figure.state.playing);
    await figure.pause();
    return [...seen, figure.state.playing, state, await figure.seek(-1).catch((error) => error.message)];
  });
  const state = {
    mode: "search",
    n: 4,
    step: 31,
    kind: "solution",
    square: null,
    scene: null,
    queens: ["b4", "d3", "a2", "c1"],
    solutionsFound: 1,
    playing: false,
  };
  expect(seen).toEqual([[0, 0], [31, 4], [32, 3], [31, 4], true, false, state, expect.stringContaining("not a step")]);
});

test("a long seek resolves on arrival, even off screen", async ({ blog }) => {
  await blog.publish(`<div style="height:9000px"></div><n-queens n="20"></n-queens>`);
  const arrive = (figure) => figure.seek(200_000_000).then(() => figure.state.step);
  expect(await blog.figure().element.evaluate(arrive)).toBe(200_000_000);
});

test("events bubble: every solution, the end, and at most one change a frame", async ({ blog, page }) => {
  await blog.publish(`<n-queens speed="max"></n-queens>`);
  const heard = await page.evaluate(async () => {
    const [solutions, changeFrames] = [[], []];
    document.addEventListener("nqueens-solution", ({ detail }) => solutions.push(detail));
    document.addEventListener("nqueens-change", () => changeFrames.push(document.timeline.currentTime));
    const figure = document.querySelector("n-queens");
    for (let step = 0; step < 20; step++) await figure.step();
    const done = new Promise((resolve) => document.addEventListener("nqueens-done", resolve));
    await figure.play();
    const { detail } = await done;
    await new Promise(requestAnimationFrame);
    return { solutions, changeFrames, done: detail };
  });
  expect(heard.solutions).toHaveLength(92);
  expect(heard.solutions[0]).toEqual({ number: 1, queens: "a8 e7 h6 f5 c4 g3 b2 d1".split(" ") });
  expect(heard.done).toMatchObject({ step: 17868, solutionsFound: 92, playing: false });
  expect(heard.changeFrames.length).toBeGreaterThan(0);
  expect(new Set(heard.changeFrames).size).toBe(heard.changeFrames.length);
});

test("attributes update the figure, and a bad one is shown and sent as an event", async ({ blog }) => {
  await blog.publish(`<n-queens n="4" step="9"></n-queens>`);
  const figure = blog.figure();
  const set = (attributes) =>
    figure.element.evaluate((element, attributes) => {
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    }, attributes);
  await figure.press("Step forward");
  await set({ labels: "index", class: "wide" });
  await expect(figure.narration).toHaveText("(1, 3) is safe, so a queen goes there.");
  await set({ queens: "h8", n: "8", step: "0" });
  await figure.expectQueens("h8");
  await set({ mode: "play" });
  await expect(figure.button("Hint")).toBeVisible();

  const message = await figure.element.evaluate((element) => {
    element.setAttribute("theme", "pink");
    return new Promise((resolve) =>
      document.addEventListener("nqueens-error", (event) => resolve(event.detail.message)),
    );
  });
  expect(message).toContain("“pink” is not one of");
  await expect(figure.alert).toHaveText(message);
});

test("assigning step, as frameworks do, sets the attribute and keeps the method", async ({ blog }) => {
  await blog.publish(`<n-queens n="4"></n-queens>`);
  await blog.figure().element.evaluate((figure) => {
    figure.step = 8;
    return figure.step();
  });
  await blog.figure().expectStep(9);
});

test("a range loops, is locked, and has a pause button with no panels", async ({ blog, page }) => {
  await blog.publish(`<n-queens n="4" from="3" to="5" speed="6" loop autoplay panels="none"></n-queens>`);
  const steps = await page.evaluate(async () => {
    const steps = new Set();
    document.addEventListener("nqueens-change", ({ detail }) => steps.add(detail.step));
    const done = () => new Promise((resolve) => document.addEventListener("nqueens-done", resolve));
    // Steps on neighbouring frames may share one change event, so a round can miss one.
    for (let round = 0; round < 2 || steps.size < 3; round++) await done();
    return [...steps].sort();
  });
  expect(steps).toEqual([3, 4, 5]);
  const figure = blog.figure();
  await figure.press("Pause");
  await figure.square("d1").click();
  await expect(figure.square("d1")).not.toHaveAccessibleName(/queen/);
  await expect(figure.element.getByRole("button")).toHaveAccessibleName("Play");
});

test("a still diagram shows its clashes, and has no control", async ({ blog }) => {
  await blog.publish(`<n-queens n="4" queens="a4 c2" locked panels="none"></n-queens>`);
  const figure = blog.figure();
  await expect(figure.square("c2")).toHaveAccessibleName("c2, queen, attacked by a4");
  await expect.poll(() => figure.layer("threats")).not.toBe("");
  await expect(figure.element.getByRole("button")).toHaveCount(0);
  await expect(figure.alert).toHaveCount(0);
});

test("it follows the host's colour scheme, custom properties and parts", async ({ blog, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await blog.publish(`
    <style>#own { --nqueens-background: #010203 } #own::part(board) { opacity: 0.5 }</style>
    <n-queens></n-queens><n-queens style="color-scheme:dark"></n-queens><n-queens id="own"></n-queens>`);
  for (const [index, colour] of ["251, 250, 247", "22, 25, 29", "1, 2, 3"].entries()) {
    await expect(blog.figure(index).element.locator(".app")).toHaveCSS("background-color", `rgb(${colour})`);
  }
  await expect(page.locator("#own .board")).toHaveCSS("opacity", "0.5");
});

test("in a narrow figure the call stack shows its current call", async ({ blog, page }) => {
  await blog.publish(`<n-queens step="981" panels="code" style="width:300px"></n-queens>`);
  const stack = page.getByRole("list", { name: "Call stack" });
  await page.getByRole("group", { name: "Variables" }).scrollIntoViewIfNeeded();
  await expect(stack.getByRole("listitem").first()).toBeInViewport({ ratio: 0.9 });
});

/** The warnings that the page's console gets from now on. */
function warningsOn(page) {
  const warnings = [];
  page.on("console", (message) => message.text().startsWith("N-Queens:") && warnings.push(message.text()));
  return warnings;
}

test("a setting that does not apply is named once in the console, and readers see nothing", async ({ blog, page }) => {
  const warnings = warningsOn(page);
  await blog.publish(`<n-queens n="4" step="1" depth="2"></n-queens>`);
  const { element } = blog.figure();
  await blog.figure().expectQueens("a4");
  const errors = await element.evaluate(async (figure) => {
    let errors = 0;
    figure.addEventListener("nqueens-error", () => errors++);
    figure.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(figure);
    figure.setAttribute("chapter", "code");
    await figure.step();
    return errors;
  });
  await expect
    .poll(() => warnings)
    .toEqual([expect.stringContaining("“depth” does not apply"), expect.stringContaining("“chapter” does not apply")]);
  expect(errors).toBe(0);
  await expect(page.getByRole("alert")).toHaveCount(0);

  await blog.publishBare(`<iframe src="${blog.base}embed.html?mode=compare&queens=a1"></iframe>`);
  await expect.poll(() => warnings[2]).toContain("“queens” does not apply");
});

test("the figures in the article and in the docs raise no warning", async ({ blog, page }) => {
  const warnings = warningsOn(page);
  const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
  const tags = read("pages/article.html").match(/<n-queens [^>]*>/g);
  const rows = [...read("docs/element.md").matchAll(/^\| [^`|]+ \| `((?:n|mode|view)=.+)` \|$/gm)];
  await blog.publish([...tags, ...rows.map(([, row]) => `<n-queens ${row}>`), ""].join("</n-queens>"));
  await page.locator("n-queens").evaluateAll((all) => Promise.all(all.map((figure) => figure.ready)));
  expect(await page.locator("n-queens").count()).toBeGreaterThan(12);
  expect(warnings).toEqual([]);
});
