import init, { check, solutionAt } from "../../dist/solver.js";
import { expect, test } from "./fixtures.js";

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
  await expect(app.narration).toContainText("line 3 has a row of 3 squares");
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

test("a log opens at its first fault, plays, scrubs and survives a reload", async ({ app, page }) => {
  await app.open("mode=check&speed=30");
  await expect(page.getByText(`print "place", row, col`)).toBeVisible();
  await paste(page, LOG);
  await expect(app.narration).toContainText(/Line 6: your program leaves row 2, but it never tries \(2,\s5\)/);
  await app.expectQueens("a6 c5");
  await expect(page.getByText("never clears a queen’s marks")).toContainText("exactly these 6 placings");
  await expect(page.getByRole("img", { name: "A right search: 304 steps" })).toBeVisible();
  await app.press("Restart");
  await app.press("Play");
  await expect(app.narration).toContainText("Line 6: your program leaves");
  await page.getByRole("slider").fill("3");
  await expect(app.narration).toContainText("Line 3");
  await page.reload();
  await app.expectQueens("a6 c5 e4");
  await page.getByRole("treeitem").last().click();
  await app.expectQueens("f6");
  await app.press("Go to the first fault");
  await app.expectQueens("a6 c5");
});

test("a count asks for n, and no choice sticks to the next text", async ({ app, page }) => {
  await app.open("mode=check");
  await box(page).fill("[]");
  await expect(app.narration).toContainText("Give n");
  await page.getByRole("combobox", { name: "Board size" }).selectOption("n = 8");
  await expect(app.narration).toContainText("finds 0, but the 8×8 board has 92 solutions");
  await expect(page.getByText("To tell these apart")).toBeVisible();
  await box(page).fill("1 3 1 2");
  await page.getByRole("radio", { name: "1" }).click();
  await app.expectQueens("a4 c3 a2 b1");
  await box(page).selectText();
  await paste(page, "1 3 0 2");
  await app.expectQueens("b4 d3 a2 c1");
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
  await expect(app.narration).toContainText("this is not text");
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
    log: { moves: 6, fault: { kind: "skipped", square: "f4", line: 6 } },
  });
  expect(check("92", { n: 8 })).toMatchObject({ boards: [], causes: [], missing: 0, log: null });
  expect(() => check("0", { n: 33 })).toThrow(/from 1 to 32/);
  expect(() => check("")).toThrow(/input is empty/);
  expect(() => check("Q".repeat(64_000_001))).toThrow(/64 MB/);
  expect(() => check([1, 3, 0, 2])).toThrow(/takes the text/);
  expect(() => check("2413", { base: 2 })).toThrow(/use 0 or 1/);
});
