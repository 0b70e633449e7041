// The Your code tab, as a learner uses it.
import AxeBuilder from "@axe-core/playwright";
import { App, expect, test } from "./blog.js";
import { snippetOf } from "./dialog.js";
import { editor, expectLit, runOnPage, sample } from "./programs.js";

const variables = (app) => app.root.getByRole("group", { name: "Variables" });

test("the buggy example stops at its first wrong move, and steps by move and by line", async ({ app, page }) => {
  await app.open("mode=check");
  await app.press("Run a buggy one");
  await expect(app.narration).toHaveText(/Line 9 passes over \(3,\s1\), but no queen attacks that square./);
  await app.expectQueens("a6 c5 f4");
  await expectLit(app, "if col in cols");
  await expect(variables(app)).toContainText(/row3.*col1.*fill\(3\)fill\(2\)fill\(1\)fill\(0\)solve\(6\)/);
  await expect(app.button("n = 8: Wrong")).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await app.press("Next line");
  await expectLit(app, "continue");
  await page.keyboard.press(",");
  await page.keyboard.press("ArrowLeft");
  await expect(app.narration).toContainText(/tries \(3,\s0\)/);
  await expect(variables(app)).toContainText("col0");
  await app.press("Restart");
  await app.speed.selectOption({ label: "1,000 steps a second" });
  await app.press("Play");
  await expect(app.narration).toContainText("Line 9 passes over");
  await app.press("n = 1: Right");
  await expect(app.narration).toHaveText("Your program is right at n = 1.");
  await app.expectQueens("a1");
});

test("a crash shows its board, and a traceback of the program's own lines", async ({ app }) => {
  await app.open("mode=check&input=python");
  await runOnPage(app, sample("index-past-the-end.py"));
  await expect(app.narration).toContainText("crashed on line 9. IndexError");
  await app.expectQueens("a6 c5");
  await app.press("Output");
  await expect(app.root.getByRole("group", { name: "Output" }).getByRole("listitem")).toHaveText([
    "line 9 go",
    "line 11 go",
    "line 11 go",
    "line 15 <module>",
  ]);
});

test("with no search, a variable goes on the board; a reading can be corrected", async ({ app, page }) => {
  await app.open("mode=check&input=python");
  await runOnPage(app, sample("permutations.py"));
  await app.expectQueens("b6 d5 f4 a3 c2 e1");
  await app.timeline.fill("4");
  await app.press("Variables");
  await app.press("p");
  await app.expectQueens("a6 b5 c4 d3 e2 f1");

  await runOnPage(app, sample("generator.py"));
  await page.getByText("fills rows").click();
  await page.getByRole("switch", { name: "It fills columns" }).click();
  await app.expectQueens("d6 a5 e4 b3 f2 c1");
});

test("source that is pasted as output offers to run", async ({ app, page }) => {
  await app.open("mode=check");
  await page.getByRole("textbox").fill(sample("masks.js"));
  await app.press("Run it as JavaScript");
  await expect(app.narration).toHaveText("Your program is right at n = 6.");
});

test("the editor keeps its keys, and Tab does not trap", async ({ app, page }) => {
  await app.open("mode=check&input=javascript");
  await page.getByRole("combobox", { name: "What is in the box" }).focus();
  await editor(app).waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await expect(app.button("Run a right example")).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.type("console.log([1, 3, 0, 2]) // rank +");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Control+Enter");
  await expect(app.narration).toHaveText("Your program is right at n = 4.");
  await expect(editor(app)).toHaveText(/^ {4}console.*rank \+$/);
});

test("own code survives a new window, and a shared link that does not run by itself", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("mode=check&input=javascript");
  await editor(app).fill("// shared ♛");
  await app.press("Share");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain("?mode=check&input=javascript#code=");
  await editor(app).fill("// mine");
  await page.close();

  const other = new app.constructor(await context.newPage(), app.url);
  await other.open("n=4");
  await other.tab("Your code").click();
  await expect(editor(other)).toHaveText("// mine");
  await other.page.goto(link);
  await expect(editor(other)).toHaveText("// shared ♛");
  await expect(other.narration).toContainText("Press Run");
  await expect.poll(() => other.page.url()).not.toContain("#");
  await other.page.reload();
  await other.press("Bring back your earlier code");
  await expect(editor(other)).toHaveText("// mine");
  await other.page.goto(`${link.slice(0, -9)}!`);
  await expect(other.alert).toContainText("could not be opened");
});

test("two windows lose neither's code", async ({ app, context }) => {
  const other = new app.constructor(await context.newPage(), app.url);
  for (const window of [app, other]) await window.open("mode=check&input=python");
  await editor(app).fill("# one");
  await editor(other).fill("# two");
  await app.page.close();
  await other.page.reload();
  await other.press("Bring back your earlier code");
  await expect(editor(other)).toHaveText("# one");
});

test("a figure takes its code from the post, and links to the page", async ({ blog, page }) => {
  await blog.publish(`<n-queens mode="check" n="5" input="python"><pre slot="code">
    if 1 &lt; 2:
        <b>pass</b>
  </pre></n-queens>`);
  await expect(editor(blog.figure()).locator(".cm-line")).toHaveText([/^if 1 < 2:$/, /^ {4}pass$/]);
  await editor(blog.figure()).fill("# edited");
  await blog.figure().element.evaluate(async (figure) => {
    figure.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(figure);
  });
  await expect(editor(blog.figure())).toHaveText("# edited");
  await page.goto(await page.getByRole("link", { name: "Open on the full page" }).getAttribute("href"));
  await expect(page.getByRole("textbox", { name: "Your program" })).toHaveText("# edited");
});

test("a figure stores nothing but the reader's own code, and has that after a reload", async ({ blog, page }) => {
  const figure = `<n-queens mode="check" input="python"><pre slot="code"># ours</pre></n-queens>`;
  const exercise = `<n-queens mode="walkthrough" chapter="write"></n-queens>`;
  const iframe = `<iframe src="${blog.base}embed.html?mode=check&input=python" width="800" height="500"></iframe>`;
  await blog.publish(figure + figure + exercise + iframe);
  const [edited, untouched, lesson, frame] = [blog.figure(0), blog.figure(1), blog.figure(2), blog.frame()];
  for (const app of [edited, untouched, lesson]) await editor(app).waitFor();
  await page.reload();
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);

  await editor(edited).fill("# my program");
  await lesson.root.getByRole("button", { name: "Exercise 2" }).click();
  await editor(lesson).fill("# my exercise");
  await editor(frame).fill("# in a frame");
  await page.reload();
  await expect(editor(lesson)).toHaveText("# my exercise");
  await expect(editor(frame)).toHaveText("# in a frame");
  await expect(editor(edited)).toHaveText("# ours");
  await edited.press("Bring back your earlier code");
  await expect(editor(edited)).toHaveText("# my program");
  await expect(editor(untouched)).toHaveText("# ours");
  await expect(untouched.button("Bring back your earlier code")).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("Embed takes the program into each snippet, and the link leaves it to the reader", async ({ blog, page }) => {
  const app = new App(page, blog.base);
  await app.open("mode=check&input=javascript");
  await editor(app).fill("if (1 < 2) {\n\n  a | b;\n}");
  await app.press("Embed");
  const lines = ["if (1 < 2) {", "", "a | b;", "}"];
  await expect(editor(blog.frame()).locator(".cm-line")).toHaveText(lines);
  await blog.publishBare((await snippetOf(page, "Element")) + (await snippetOf(page, "Iframe")));
  for (const figure of [blog.figure(), blog.frame()])
    await expect(editor(figure).locator(".cm-line")).toHaveText(lines);

  await page.goto(await page.locator("n-queens > a").getAttribute("href"));
  await expect(editor(app).locator(".cm-line")).toHaveText(lines);
  await editor(app).fill("// mine");
  await expect.poll(() => page.url()).not.toContain("#");
  await page.reload();
  await expect(editor(app)).toHaveText("// mine");
});

test("one board is right, and the solutions that it leaves out are counted", async ({ app }) => {
  await app.open("mode=check&input=javascript");
  await runOnPage(app, "console.log([1, 3, 0, 2])");
  await expect(app.narration).toHaveText("Your program is right at n = 4.");
  await expect(app.root.getByText("1 more is missing")).toBeVisible();
});
