import { expect, test } from "./fixtures.js";

const QUESTION = "Where does the second queen go? Pick the square.";
const ENDING = "It finds 92 solutions, or 12 if";

test("a newcomer is invited, and clicks through from the first scene to the last", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open();
  await page.getByRole("link", { name: "Take the walkthrough" }).click();
  await expect(app.narration).toContainText("A queen attacks");

  const answers = ["c3", "c3", "d3", "b4", "c1"];
  const boards = new Set();
  for (let told = ""; !told.includes(ENDING); told = await app.narration.textContent()) {
    const before = await app.narration.textContent();
    if (await app.button("Skip the question").isVisible()) await app.square(answers.shift()).click();
    else await app.press("Step forward");
    await expect(app.narration).not.toHaveText(before);
    boards.add(await app.queens());
  }
  expect(answers).toEqual([]);
  expect([...boards]).toEqual(expect.arrayContaining(["a4 c3", "a4 d3 b2", "b4 d3 a2 c1", "c4 a3 d2 b1"]));
  await expect(app.button("Step forward")).toBeDisabled();

  await page.getByRole("link", { name: "Solve it yourself" }).click();
  await app.expectQuery("?mode=play");
});

test("it plays by itself to the end at reading pace, asking nothing", async ({ app, page }) => {
  await app.stopClock();
  await app.open("mode=walkthrough&autoplay");
  const scenes = new Set();
  while (await app.button("Pause").isVisible()) {
    scenes.add(await app.narration.textContent());
    await page.clock.runFor(3000);
  }
  expect(scenes.size).toBe(30);
  expect([...scenes].join(" ")).not.toContain("Pick");
  await expect(app.narration).toContainText(ENDING);
});

test("a wrong click is answered on the board, and a question can be skipped", async ({ app }) => {
  await app.open("mode=walkthrough&step=3");
  await app.press("Step forward");
  await app.square("d3").click();
  await expect(app.narration).toHaveText(`d3 is safe, but the search tries a square further left first. ${QUESTION}`);
  await expect.poll(() => app.layer("pointed")).toMatch(/^M302 102/);
  await app.square("b3").click();
  await expect(app.narration).toHaveText(`b3 is attacked by a4 along a diagonal. ${QUESTION}`);
  await expect.poll(() => app.layer("threats")).not.toBe("");
  await app.press("Skip the question");
  await app.expectQueens("a4 c3");
  await expect(app.button("Step forward")).toBeFocused();
});

test("chapters can be jumped to and linked, and stepped back out of", async ({ app, page }) => {
  await app.open("mode=walkthrough&chapter=eight-queens");
  await app.expectQueens("d7 g6 c5 f4 b3 e2 a1");
  await app.press("Step back");
  await expect(app.narration).toContainText("60 squares tried and 16 queens placed");
  await app.press("Chapter 3: Backtracking");
  await app.press("Step forward");
  await app.expectQuery("?mode=walkthrough&chapter=backtracking&scene=2");
  await page.reload();
  await app.expectQueens("a4 d3");
});

test("Search lets the reader make the moves at any size", async ({ app }) => {
  await app.open("n=5");
  await app.press("Your move");
  for (const name of ["a5", "d4"]) await app.square(name).click();
  await expect(app.narration).toContainText("further left first");
  for (const name of ["c4", "e3", "b2", "d1"]) await app.square(name).click();
  await expect(app.narration).toContainText("Solution 1");
  await app.square("a5").click();
  await expect(app.narration).toContainText("takes back its newest queen first");
  await app.square("d1").click();
  await app.expectQuery("?n=5&step=17&practice");
});

test("a double click does not skip the question that it brings up", async ({ app }) => {
  await app.open("mode=walkthrough&step=3");
  await app.button("Step forward").dblclick();
  await expect(app.narration).toHaveText(QUESTION);
});

test("a button at the end goes on to the code, which has three questions", async ({ app, page }) => {
  await app.open("mode=walkthrough&chapter=eight-queens&scene=2");
  await app.press("Go on to the code");
  const answers = ["d2", "b2", "c3"];
  while (await app.button("Step forward").isEnabled()) {
    const before = await app.narration.textContent();
    if (await app.button("Skip the question").isVisible()) await app.square(answers.shift()).click();
    else await app.press("Step forward");
    await expect(app.narration).not.toHaveText(before);
  }
  expect(answers).toEqual([]);
  await page.getByRole("link", { name: "Watch this code solve 8 queens" }).click();
  await expect(page.getByRole("group", { name: "Program" })).toContainText("diffs");
});
