// What a release wrote must open in every later one. The fixtures are added to, and never edited.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import init, { check } from "../../dist/solver.js";
import { expect, test } from "./blog.js";
import { unfold } from "./dialog.js";
import { readBoards, readMap } from "./drawn.js";
import { App } from "./fixtures.js";
import { editor } from "./programs.js";

const FIXTURES = new URL("../compatibility/", import.meta.url);

/** In English or in Spanish. */
function expectQueens({ root }, queens) {
  const names = (cells) => cells.map((cell) => cell.ariaLabel.split(",")[0]).join(" ");
  return expect.poll(() => root.getByRole("gridcell", { name: /, (queen|reina)/ }).evaluateAll(names)).toBe(queens);
}

/** Every step of plain backtracking, from step 1: its kind, its square, and the queens that stand after it. */
function naiveSearch(n) {
  const steps = [];
  const name = (col, row) => `${"abcdefgh"[col]}${n - row}`;
  const fill = (cols) => {
    const [row, queens] = [cols.length, cols.map(name)];
    if (row === n) return steps.push({ kind: "solution", queens, cols });
    for (let col = 0; col < n; col++) {
      const square = name(col, row);
      if (cols.some((other, above) => other === col || Math.abs(other - col) === row - above)) {
        steps.push({ kind: "reject", square, queens });
      } else {
        steps.push({ kind: "place", square, queens: [...queens, square] });
        fill([...cols, col]);
        steps.push({ kind: "remove", square, queens });
      }
    }
  };
  fill([]);
  return steps;
}

const naiveSolutions = (n) => naiveSearch(n).filter(({ kind }) => kind === "solution");
const drawingOf = ({ root }) => root.locator(".drawing svg");

function expectBoards(figure, n, boards) {
  return expect.poll(() => drawingOf(figure).evaluate(readBoards, n)).toMatchObject(boards);
}

/** The root, and a numbered node for each try so far. */
function expectTree(figure) {
  const nodes = [{ queens: [], crosses: [], parent: null }];
  for (const { kind, square, queens } of naiveSearch(4).slice(0, 4)) {
    const above = queens.filter((queen) => queen !== square).join();
    const parent = nodes.findIndex((node) => node.queens.join() === above);
    nodes.push({ queens, crosses: kind === "reject" ? [square] : [], parent });
  }
  const numbered = nodes.map((node, index) => ({ ...node, words: expect.arrayContaining([`${index + 1}`]) }));
  return expectBoards(figure, 4, numbered);
}

function expectStrip(figure) {
  const moves = naiveSearch(4)
    .slice(0, 9)
    .filter(({ kind }) => kind !== "reject");
  const VERBS = { place: "Place", remove: "Take back" };
  const boards = moves.map(({ kind, square, queens }) => ({ queens, words: [`${VERBS[kind]} ${square}`] }));
  return expectBoards(figure, 4, boards);
}

/** The first solution of each family. */
function expectGallery(figure) {
  const mirror = (cols) => cols.map((col) => cols.length - 1 - col);
  const transpose = (cols) => cols.map((_, col) => cols.indexOf(col));
  const family = (cols) =>
    [cols, transpose(cols)].flatMap((one) => [one, mirror(one)]).flatMap((one) => [one, one.toReversed()]);
  const firsts = naiveSolutions(6).filter(({ cols }) => family(cols).every((other) => cols.join() <= other.join()));
  const boards = firsts.map(({ queens }, index) => ({ queens, words: [`${index + 1}`] }));
  return expectBoards(figure, 6, boards);
}

/** A bar for each queen while she stands, which is gold if she and those above her are part of a solution. */
async function expectMap(figure) {
  const [steps, solutions] = [naiveSearch(8).slice(0, 982), naiveSolutions(8)];
  const barAt = (index, row) => steps[index]?.queens[row] && steps[index].queens.slice(0, row + 1).join(" ");
  const [places, colours] = [[], []];
  for (let row = 0; row < 8; row++) {
    for (const [index, { queens }] of steps.entries()) {
      // A step is about a pixel wide, so the ends of a bar are left out.
      const around = Array.from({ length: 13 }, (_, offset) => barAt(index + offset - 6, row));
      if (around.some((bar) => bar !== barAt(index, row))) continue;
      const isGold = solutions.some((solution) => solution.queens.join(" ").startsWith(barAt(index, row)));
      places.push({ row, share: (index + 0.5) / steps.length });
      colours.push(queens.length <= row ? "none" : isGold ? "gold" : "grey");
    }
  }
  expect(new Set(colours)).toEqual(new Set(["gold", "grey", "none"]));

  const read = () => drawingOf(figure).evaluate(readMap, { rows: 8, places });
  await expect(async () => expect((await read()).colours.join()).toBe(colours.join())).toPass({ timeout: 15_000 });
  const { names } = await read();
  expect(names.length).toBeGreaterThan(10);
  for (const { name, row, share } of names) expect(name).toBe(steps[Math.floor(share * steps.length)].queens[row]);
  await expect(drawingOf(figure).getByText(/^step \d/)).toHaveText(["step 1", "step 982"]);
}

async function expectEmptyCheck({ root }) {
  await expect(root.getByRole("textbox", { name: "Your solver’s output" })).toHaveValue("");
  await expect(root.getByRole("button", { name: "Try a buggy solver’s output" })).toBeVisible();
}

async function expectRace({ root }) {
  await expect(root.getByRole("region", { name: "Backtracking" })).toContainText("108 checks");
}

/** What a sample with no queens on a board shows instead. A new one fails until it has a line here. */
const WITHOUT_QUEENS = {
  "mode=check": expectEmptyCheck,
  "mode=compare&n=6&step=9&measure=checks": expectRace,
  "n=4&view=tree&nodes=boards&rejected&numbered&depth=2&expand=a4&step=4": expectTree,
  "view=map&from=1&to=982": expectMap,
  "n=4&view=strip&from=1&to=9&brief": expectStrip,
  "n=6&view=gallery&unique": expectGallery,
};

async function expectSample(figure, { link, queens }) {
  if (queens === "") await WITHOUT_QUEENS[link](figure);
  await expectQueens(figure, queens);
  await expect(figure.alert).toHaveCount(0);
}

for (const release of readdirSync(FIXTURES)) {
  const read = (name) => readFileSync(new URL(`${release}/${name}`, FIXTURES));
  const figures = JSON.parse(read("figures.json"));
  const has = (name) => existsSync(new URL(`${release}/${name}`, FIXTURES));

  test(`the links of ${release} open, with every setting kept`, async ({ blog, page }) => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    const app = new App(page, blog.base);
    for (const { link, queens } of figures) {
      await app.open(link);
      await expectSample(app, { link, queens });
      await page.evaluate(() => navigator.clipboard.writeText("-"));
      await page.locator(".page-buttons > button").first().click();
      await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).not.toBe("-");
      const shared = new URL(await page.evaluate(() => navigator.clipboard.readText()));
      expect([...shared.searchParams]).toEqual(expect.arrayContaining([...new URLSearchParams(link)]));
    }
  });

  test(`the snippets of ${release} show the same boards`, async ({ blog, page }) => {
    const post = figures.map(({ element, iframe }) => element + iframe).join("");
    await blog.publishBare(post.replaceAll("https://example.com/nqueens/", blog.base));
    for (const [index, sample] of figures.entries()) {
      const frame = page.locator("iframe").nth(index);
      await frame.scrollIntoViewIfNeeded();
      await blog.figure(index).element.scrollIntoViewIfNeeded();
      for (const figure of [blog.figure(index), new App(page, "", frame.contentFrame())]) {
        await figure.root.locator("[role=grid], .drawing svg, .lane-board").first().waitFor();
        await expectSample(figure, sample);
      }
    }
  });

  if (has("preferences.json")) {
    test(`the preferences of ${release} still hold`, async ({ app, page }) => {
      const stored = JSON.parse(read("preferences.json"));
      await page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
      await app.open("n=4");
      await app.square("a4").click();
      const expected = Object.entries(stored).map(([key, value]) => [key.replace("nqueens.", ""), value]);
      await expect.poll(() => [...new URL(page.url()).searchParams]).toEqual(expect.arrayContaining(expected));
    });
  }

  if (has("story.json")) {
    test(`a story of ${release} tells every scene, as a link and in both snippets`, async ({ blog, page }) => {
      const { scenes, listing, link, element, iframe } = JSON.parse(read("story.json"));
      const expectStory = async (figure) => {
        await expect(figure.root.getByText(listing.split("\n")[0]).first()).toBeAttached();
        for (const [index, { words, queens, answer }] of scenes.entries()) {
          await expect(figure.narration).toHaveText(words);
          await expectQueens(figure, queens);
          if (answer) await figure.square(answer).click();
          else if (index < scenes.length - 1) await figure.press("Step forward");
        }
      };
      const app = new App(page, blog.base);
      await app.open(link);
      await expectStory(app);
      await blog.publishBare((element + iframe).replaceAll("https://example.com/nqueens/", blog.base));
      await expectStory(blog.figure());
      await expectStory(blog.frame());
    });
  }

  if (has("program.json")) {
    test(`a program that was shared with ${release} opens whole`, async ({ app }) => {
      const { link, code } = JSON.parse(read("program.json"));
      await app.open(link);
      await expect(editor(app).locator(".cm-line")).toHaveText(code.split("\n"));
    });
  }

  if (has("figure-code.json")) {
    test(`the code that a figure of ${release} kept or linked to is there`, async ({ blog, page }) => {
      const { post, stored, program, exercise, link, linked } = JSON.parse(read("figure-code.json"));
      await page.addInitScript((stored) => Object.assign(sessionStorage, stored), stored);
      await blog.publish(post);
      await blog.figure(0).press("Bring back your earlier code");
      await expect(editor(blog.figure(0))).toHaveText(program);
      await expect(editor(blog.figure(1))).toHaveText(exercise);
      await page.goto(blog.base + link);
      await expect(editor(new App(page, ""))).toHaveText(linked);
    });
  }

  if (has("storage.json")) {
    test(`the code, progress and draft that ${release} stored are all there`, async ({ app, page }) => {
      const { stored, code, earlierCode, exercise, draft, address, found } = JSON.parse(read("storage.json"));
      await page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
      await app.open("mode=check&input=python");
      await expect(editor(app).locator(".cm-line")).toHaveText(code.split("\n"));
      await app.press("Bring back your earlier code");
      await expect(editor(app)).toHaveText(earlierCode);

      await app.open("mode=play&n=4");
      await expect(app.button(`Your solution 1: ${found}`)).toBeVisible();

      await app.open("mode=walkthrough&chapter=write");
      await expect(app.button("Exercise 1: passed")).toBeVisible();
      await expect(editor(app)).toHaveText(exercise);

      await app.press("Embed");
      await unfold(page);
      await expect(page.getByRole("textbox", { name: "Address of the folder" })).toHaveValue(address);
      for (const words of draft)
        await expect(page.getByRole("textbox", { name: "Element snippet" })).toContainText(words.split(" &")[0]);
    });
  }

  test(`the files of ${release} read back whole`, async () => {
    await init();
    const lists = readdirSync(new URL(release, FIXTURES)).filter((name) => name.startsWith("6-queens"));
    expect(lists).toHaveLength(7);
    for (const name of lists) {
      const { boards, missing, linesLeftOut } = check(read(name).toString());
      expect([boards[0].queens.join(" "), boards.length, missing, linesLeftOut]).toEqual([
        "b6 d5 f4 a3 c2 e1",
        4,
        0,
        [],
      ]);
    }
  });
}
