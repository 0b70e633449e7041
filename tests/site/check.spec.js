import { execFileSync } from "node:child_process";
import init, { check, solutionAt } from "../../dist/solver.js";
import { App, expect, test } from "./fixtures.js";

test.beforeAll(() => init());

const box = (page) => page.getByRole("textbox", { name: "Your solver’s output" });
const group = (page, name) => page.getByRole("group", { name: "Boards" }).getByRole("button", { name });

/** Pastes through the real clipboard, wherever the focus is. */
async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

test("the example's bug is named, drawn and kept out of the address", async ({ app, page }) => {
  await app.open("mode=check");
  await app.press("Try a buggy solver’s output");
  await expect(app.narration).toContainText("Of 23 boards, 10 are solutions and 13 have queens that attack");
  await expect(page.getByText("tests only one direction of diagonal prints exactly these 23 boards")).toBeVisible();
  await page
    .getByRole("button", { name: /^Board \d+: / })
    .nth(1)
    .click();
  await expect(page.locator(".finding")).toHaveText(/^Board \d+, on line \d+: \w\d attacks \w\d/);
  await expect.poll(() => app.layer("threats")).not.toBe("");
  await group(page, "Valid 10").click();
  await app.expectQueens("a5 c4 e3 b2 d1");
  await app.expectQuery("?mode=check");
});

test("typed text is checked, its reading can be switched, and letters are no shortcuts", async ({ app, page }) => {
  await app.open("mode=check");
  await box(page).pressSequentially("cols <img src=x> 1 3 1 2");
  await expect(box(page)).toHaveValue("cols <img src=x> 1 3 1 2");
  await app.expectQueens("b4 d3 b2 c1");
  await expect(page.getByText("as a list of columns, counting from 0")).toBeVisible();
  await page.getByRole("radio", { name: "1" }).click();
  await app.expectQueens("a4 c3 a2 b1");
  await page.getByRole("switch", { name: "Bottom row first" }).click();
  await app.expectQueens("b4 a3 c2 a1");
  await page.getByRole("switch", { name: "Swap rows and columns" }).click();
  await app.expectQueens("b3 d2 a1 c1");

  await box(page).fill(".Q..\n...Q\nQ..\n..Q.");
  await expect(app.narration).toContainText("Line 3 has a row of 3 squares");
  await app.expectQuery("?mode=check");
});

test("a long paste is checked in full, and finds the one that is missing", async ({ app, page }) => {
  await app.open("mode=check");
  const all = Array.from({ length: 14_200 }, (_, index) => solutionAt(12, index).join(" "));
  const [gone] = all.splice(7000, 1);
  await box(page).focus();
  await paste(page, all.join("\n"));
  await expect(app.narration).toContainText("All 14,199 boards are solutions. 1 of the 14,200 solutions is missing.");
  await app.expectQueens(gone);
  await expect(page.getByText("Only the start is shown")).toBeVisible();
});

test("a file can be chosen or dropped, in UTF-16 too, unless it is too large", async ({ app, page }) => {
  await app.open("mode=check");
  const buffer = Buffer.from("\ufeff2413\r\n3142\r\n", "utf16le");
  await page.getByLabel("Choose a file").setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer });
  await expect(app.narration).toContainText("No solution is missing");

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(64_000_001)], "huge.txt"));
    return transfer;
  });
  await box(page).dispatchEvent("drop", { dataTransfer });
  await expect(app.narration).toContainText("over the limit of 64 MB");
  await expect(box(page)).toHaveValue("2413\n3142\n");
});

const LOG = "place 0 0\nplace 1 2\nplace 2 4\nplace 3 1\nplace 4 3\nplace 0 5\n";
const size = (page) => page.getByRole("combobox", { name: "Board size" });

test("a log opens at its first fault, plays, scrubs and survives a reload", async ({ app, page }) => {
  await app.open("mode=check&speed=30");
  await page.getByText("Watch the search of a program in any language").click();
  await expect(page.getByText(`print "place", row, col`)).toBeVisible();
  await size(page).selectOption("n = 6");
  await paste(page, LOG);
  await expect(app.narration).toContainText(/Line 6: your program turns back without putting a queen on \(2,\s5\)/);
  await app.expectQueens("a6 c5");
  await expect(page.getByText("never clears a queen’s marks")).toContainText("exactly these 6 placings");
  await expect(page.getByRole("img", { name: "A right search: 152 queens" })).toBeVisible();
  await app.press("Restart");
  await app.press("Play");
  await expect(app.narration).toContainText("Line 6: your program turns back");
  await page.getByRole("slider").fill("3");
  await expect(app.narration).toContainText("Line 3");
  await page.reload();
  await app.expectQueens("a6 c5 e4");
  await page.getByRole("treeitem").last().click();
  await app.expectQueens("f6");
  await app.press("Go to the first fault");
  await app.expectQueens("a6 c5");
});

test("n stays from text to text, and no other choice does", async ({ app, page }) => {
  await app.open("mode=check");
  await box(page).fill("92");
  await expect(app.narration).toContainText("Give n");
  await size(page).selectOption("n = 8");
  await expect(app.narration).toContainText("The count is right");
  await box(page).selectText();
  await paste(page, "1 3 1 2");
  await expect(app.narration).toContainText("is of a board of 4×4, but n is 8");
  await app.press("Take n from the text");
  await page.getByRole("radio", { name: "1" }).click();
  await app.expectQueens("a4 c3 a2 b1");
  await app.press("Bring back the last text");
  await expect(app.narration).toContainText("The count is right: the 8×8 board");
  await app.press("Bring back the last text");
  await app.expectQueens("a4 c3 a2 b1");
  await box(page).selectText();
  await paste(page, "1 3 0 2");
  await app.expectQueens("b4 d3 a2 c1");
});

/** Each of these prints `[]`. The last two leave nothing wrong in the log. */
const EMPTY_ANSWERS = {
  "never-undone": "never clears a queen’s marks",
  "partly-undone": "leaves one of a queen’s three lines marked",
  "gives-up-early": "returns after the first safe square",
  "skips-a-column": "never tries the first column, or the last",
  "abs-difference": "the absolute value of row − column",
  "tests-itself": "finds her attacking herself",
  "rejects-all": "your test rejects even the first square",
  "never-stores": "Your search reaches 4 solutions, and your program reports none",
};

for (const [bug, finding] of Object.entries(EMPTY_ANSWERS)) {
  test(`from [] to the fault: ${bug}`, async ({ app, page }) => {
    const run = (output) => execFileSync("python3", ["tests/solvers/sets.py", bug, "6", output], { encoding: "utf8" });
    await app.open("mode=check");
    await paste(page, run("boards"));
    await expect(app.narration).toContainText("Give n");
    await size(page).selectOption("n = 6");
    await expect(app.narration).toContainText("reports no solutions, but the 6×6 board has 4");
    await expect(page.locator(".cause")).toHaveCount(0);
    await expect(page.getByText(`print "place", row, col`)).toBeVisible();
    await paste(page, run("log"));
    await expect(page.getByText(finding)).toBeVisible();
    await expect(page.locator(".narration")).toHaveAttribute("data-tone", "bad");
  });
}

test("a crash is the headline, and a change of language checks nothing again", async ({ app, page }) => {
  await app.open("mode=check");
  await paste(page, "[1, 3, 0, 2]\nSegmentation fault (core dumped)");
  await expect(app.narration).toContainText("Your program crashed: “Segmentation fault (core dumped)”.");
  let started = 0;
  page.on("worker", () => started++);
  await app.press("Options");
  await page.getByRole("combobox", { name: "Page language" }).selectOption("Español");
  await expect(app.narration).toContainText("Tu programa falló");
  expect(started).toBe(0);
});

test("a file that is still being read when the tab changes is kept", async ({ app, page }) => {
  await app.open("mode=check");
  await page.evaluate(() => {
    const read = FileReader.prototype.readAsText;
    FileReader.prototype.readAsText = function (file) {
      window.finishReading = () =>
        new Promise((resolve) => this.addEventListener("loadend", resolve) ?? read.call(this, file));
    };
  });
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer: Buffer.from("2413") });
  await app.tab("Search").click();
  await page.evaluate(() => window.finishReading());
  await app.tab("Your code").click();
  await expect(app.narration).toContainText("The board is a solution");
});

test("if the engine fails to load, Try again checks the same text", async ({ page, site }) => {
  const app = new App(page, site.url);
  await page.route("**/engine_bg.wasm", (route) => route.abort());
  await app.open("mode=check");
  await box(page).fill("2413");
  await expect(app.narration).toContainText("Nothing was checked");
  await page.unroute("**/engine_bg.wasm");
  await app.press("Try again");
  await expect(app.narration).toContainText("The board is a solution");
});

test("a file that is dropped beside the box is checked, and the page stays", async ({ app, page }) => {
  await app.open("mode=check");
  const isTaken = await page.getByRole("grid").evaluate((board) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array([0x89, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13])], "board.png"));
    return !board.dispatchEvent(
      new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true, composed: true }),
    );
  });
  expect(isTaken).toBe(true);
  await expect(app.narration).toContainText("This is not text");
});

test("Play takes a position that is pasted or typed", async ({ app, page }) => {
  await app.open("mode=play");
  await paste(page, ". Q . .\n. . . Q\n. . . .\n. . . .");
  await app.expectQuery("?mode=play&n=4&queens=b4+d3");
  await app.type(page.getByRole("textbox", { name: "Your queens" }), "[1, 3, 5, 2, 4]");
  await app.expectQueens("a5 c4 e3 b2 d1");
});

test("check() returns the verdict, or throws the reason", () => {
  expect(check("{1,3,0,4,2}\n{1,3,0,4,2}")).toMatchObject({
    n: 5,
    boards: [
      {
        queens: ["b5", "d4", "a3", "e2", "c1"],
        valid: false,
        clashes: [
          ["b5", "e2"],
          ["a3", "c1"],
        ],
        duplicateOf: null,
      },
      { duplicateOf: 0, line: 2 },
    ],
    distinct: 0,
    missing: 10,
  });
  expect(check("1 3 1 2", { base: 1, flip: true }).boards[0].queens).toEqual(["b4", "a3", "c2", "a1"]);
  expect(check(LOG, { n: 6 })).toMatchObject({
    causes: [{ id: "never-undone" }],
    patterns: [],
    log: { moves: 6, fault: { kind: "skipped", square: "f4", line: 6 } },
  });
  expect(check("92", { n: 8 })).toMatchObject({ outcome: "right", boards: [], missing: 0, log: null, crash: null });
  expect(check("2413\n3142\nTotal: 3")).toMatchObject({ outcome: "wrong", count: { claimed: 3, right: 2 } });
  expect(check("2413\nAborted")).toMatchObject({ outcome: "wrong", crash: { line: 2, text: "Aborted" }, count: null });
  expect(() => check(LOG)).toThrow(/Give n/);
  expect(() => check("0", { n: 33 })).toThrow(/from 1 to 32/);
  expect(() => check("")).toThrow(/input is empty/);
  expect(() => check("Q".repeat(64_000_001))).toThrow(/64 MB/);
  expect(() => check([1, 3, 0, 2])).toThrow(/takes the text/);
  expect(() => check("2413", { base: 2 })).toThrow(/use 0 or 1/);
});
