// The walkthrough's second part: recursion, the exercises and the cost.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./blog.js";
import { ANSWERS, PASSED } from "./exercises.js";
import { editor, expectLit, runOnPage } from "./programs.js";

const WRITE = "mode=walkthrough&chapter=write";
const isAccessible = async (page) => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

test("recursion lights the call, the base case and the return, and asks what comes next", async ({ app, page }) => {
  const calls = page.getByRole("list", { name: "Call stack" }).getByRole("listitem");
  await app.open("mode=walkthrough&chapter=recursion&scene=2&language=python");
  await expect(page.locator("code.flow")).toHaveText("solve(row + 1)");
  await expect(calls).toHaveText(["solve(1) begins", "solve(0) col 0"]);
  await app.press("Step forward");
  await isAccessible(page);
  await app.press("queens.pop()");
  await expect(app.narration).toContainText("A call starts at the top");
  await app.press("if row == N:");
  await expect(page.locator("code[aria-current]")).toHaveText("if row == N:");
  await app.open("mode=walkthrough&chapter=recursion&scene=6");
  await expect(calls).toHaveText(["solve(2) has returned", "solve(1) col 2", "solve(0) col 0"]);
  await app.open("n=4&step=31&panels=code&language=python");
  await expect(page.locator("code.flow")).toHaveText(["if row == N:", "return"]);
});

for (const [language, exercises] of Object.entries(ANSWERS)) {
  test(`in ${language}, any right way passes, and each usual mistake is named`, async ({ app }) => {
    test.slow();
    await app.open(`${WRITE}&language=${language}`);
    for (const [index, answers] of exercises.entries()) {
      await app.root.getByRole("button", { name: `Exercise ${index + 1}` }).click();
      for (const [code, words] of answers) {
        await runOnPage(app, code);
        await expect(app.button("Run")).toBeVisible({ timeout: 30_000 });
        await expect.soft(app.narration, code).toContainText(words, { timeout: 500 });
      }
    }
  });

  test(`in ${language}, the hints lead from the first stub to a solver for LeetCode`, async ({
    app,
    page,
    context,
  }) => {
    test.slow();
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await app.open(`${WRITE}&language=${language}`);
    let code = "";
    for (const way of ["Next exercise", "Next exercise", "Next exercise", "Copy for LeetCode"]) {
      for (const name of ["Hint", "Hint", "Hint", "Show an answer"]) await app.press(name);
      const answer = await page.getByRole("group", { name: "An answer" }).textContent();
      code += answer;
      await runOnPage(app, code);
      await expect(app.narration).toHaveText(PASSED, { timeout: 30_000 });
      await app.press(way);
    }
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied.includes("class Solution:")).toBe(language === "python");
    await app.press("Open in Your code");
    await runOnPage(app, copied);
    await expect(app.narration).toHaveText("Your program is right at n = 6.", { timeout: 30_000 });
  });
}

test("a failure is on the board, and code and progress outlast the window", async ({ app, page, context }) => {
  await app.open(`${WRITE}&language=javascript`);
  await app.press("Run");
  await app.expectQueens("a4");
  await expect.poll(() => app.layer("pointed")).not.toBe("");
  await isAccessible(page);
  await runOnPage(app, "function isSafe(queens) {\n  console.log('mine', queens);\n  return queens[0].x;\n}");
  await expectLit(app, "queens[0].x");
  await expect(page.getByRole("group", { name: "Output" })).toHaveText("mine []");
  await runOnPage(app, ANSWERS.javascript[0][0][0]);
  await app.press("Next exercise");
  await expect(editor(app)).toContainText(/queens\.every.*function findOne/);

  const later = await context.newPage();
  await later.goto(page.url().replace("&language=javascript", ""));
  await expect(later.getByRole("button", { name: "Exercise 1: passed" })).toBeVisible();
  await expect(later.getByRole("textbox")).toContainText(/queens\.every.*function findOne/);
  await later.goto(page.url().replace("javascript", "python"));
  await expect(later.getByRole("textbox")).toContainText("def find_one");
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true });

  test("a row of keys types into the editor, and the verdict is in view", async ({ app }) => {
    await app.open(`${WRITE}&language=javascript`);
    await editor(app).fill("f");
    for (const name of ["(", ")", "Indent more"]) await app.button(name).tap();
    expect(await editor(app).textContent()).toBe("    f()");
    await expect(editor(app)).toBeFocused();
    await app.button("Run").tap();
    await expect(app.narration).toContainText("f is not defined");
    await expect(app.narration).toBeInViewport({ ratio: 0.9 });
    for (const name of ["Hint", "Hint", "Hint", "Show an answer"]) await app.button(name).tap();
    await expect(app.root.getByRole("group", { name: "An answer" })).toBeInViewport({ ratio: 0.9 });
  });
});

test("the cost is computed for the reader's board, and leads on to Compare", async ({ app, page }) => {
  await app.open("mode=walkthrough&chapter=cost&scene=3");
  await expect(page.getByRole("definition")).toHaveText(["16,777,216", "40,320", "2,056"]);
  await page.getByRole("combobox", { name: "Board size" }).selectOption("n = 12");
  await expect(page.getByRole("definition")).toHaveText(["8,916,100,448,256", "479,001,600", "856,188"]);
  await expect(app.narration).toContainText("stops at the first clash");
  await isAccessible(page);
  await app.open("mode=walkthrough&chapter=cost&scene=7");
  await expect(page.getByRole("row", { name: "Undo" })).toContainText("subset.pop()");
  await page.getByRole("link", { name: "Compare other methods" }).click();
  await app.expectQuery("?mode=compare");
});

test("each chapter stands alone in a post", async ({ blog }) => {
  const figure = (more) => `<n-queens mode="walkthrough" ${more}></n-queens>`;
  await blog.publish([`chapter="write" language="javascript"`, `chapter="cost" n="5"`].map(figure).join(""));
  await runOnPage(blog.figure(0), ANSWERS.javascript[0][0][0]);
  await expect(blog.figure(0).narration).toHaveText(PASSED);
  await expect(blog.figure(1).root.getByRole("definition")).toHaveText(["3,125", "120", "53"]);
});
