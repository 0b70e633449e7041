import { expect, test } from "./fixtures.js";

const node = (page, name) => page.getByRole("treeitem", { name, exact: true });

test("the tree grows with the search, and a node leads to its moment", async ({ app, page }) => {
  await app.open("n=4&step=4");
  await app.press("Tree");
  await expect(page.getByRole("treeitem")).toHaveCount(2);
  await expect(node(page, "c3, on the board")).toHaveAttribute("aria-current", "step");
  await app.timeline.press("End");
  await expect(page.getByRole("treeitem")).toHaveCount(16);
  await expect(page.getByRole("treeitem", { name: "dead end" })).toHaveCount(4);
  await node(page, "b1, solution").click();
  await app.expectStep(48);
  await node(page, "b2, dead end").click();
  await app.expectStep(12);
  await expect(page.getByRole("treeitem")).toHaveCount(16);
});

test("a click between a node's board and its words picks the node", async ({ app, page }) => {
  await app.open("n=4&step=78&panels=controls+narration+tree");
  const board = await node(page, "b2, dead end").locator(".branch").boundingBox();
  await page.mouse.click(board.x + board.width * 1.12, board.y + board.height * 0.8);
  await app.expectStep(12);
});

test("Options switches each panel on and off", async ({ app, page }) => {
  await app.open("n=4&step=31");
  await app.choose("Code", "switch");
  await app.choose("Solutions", "switch");
  await expect(page.locator(".open-panels > *")).toHaveClass(["code"]);
});

test("Previous solution appears once there is one", async ({ app }) => {
  await app.open("n=4&step=30");
  await expect(app.button("Previous solution")).toHaveCount(0);
  await app.press("Next solution");
  await expect(app.button("Previous solution")).toBeDisabled();
  await app.press("Next solution");
  await app.press("Previous solution");
  await app.expectStep(31);
});

test("the tree works by keyboard", async ({ app, page }) => {
  await app.open("n=4&step=31&panels=controls+tree");
  await app.button("Your move").press("Tab");
  await expect(node(page, "c1, solution")).toBeFocused();
  const moves = { ArrowUp: "a2, on the board", ArrowLeft: "d3, on the board", Home: "a4", ArrowRight: "c3, dead end" };
  for (const [key, name] of Object.entries(moves)) {
    await page.keyboard.press(key);
    await expect(node(page, name)).toBeFocused();
  }
  await page.keyboard.press("Enter");
  await app.expectStep(4);
  await expect(node(page, "c3, on the board, dead end")).toBeFocused();
});

test("all of n = 5 is drawn, within the panel", async ({ app, page }) => {
  await app.open("n=5&step=283&panels=controls+tree");
  await expect(page.getByRole("treeitem")).toHaveCount(53);
  expect(await page.locator(".tree").evaluate((tree) => tree.scrollWidth - tree.clientWidth)).toBe(0);
});

test("a large tree folds what is finished", async ({ app, page }) => {
  await app.open("step=17868&panels=controls+tree");
  await expect(page.getByRole("treeitem")).toHaveCount(8);
  await node(page, "a8, 4 solutions").click();
  await app.expectStep(1);

  await app.open("n=20&step=100000000&panels=controls+tree");
  await app.expectStep(100_000_000);
  await expect(page.locator(".node[aria-current]")).toBeInViewport();
  expect(await page.getByRole("treeitem").count()).toBeLessThan(200);
});

test("the code lights the current line, beside the call stack", async ({ app, page }) => {
  await app.open("n=4&step=7");
  await app.press("Code");
  const lit = page.locator("code[aria-current]");
  const calls = page.getByRole("list", { name: "Call stack" }).getByRole("listitem");
  await expect(lit).toHaveText("skip it");
  await expect(calls).toHaveText(["solve(2) col 2", "solve(1) col 2", "solve(0) col 0"]);
  await page.getByRole("combobox", { name: "Language" }).selectOption("C#");
  await app.press("Step forward", 2);
  await expect(lit.first()).toHaveText("Mark(row, col, -1);");
  await expect(calls).toHaveText([/has returned/, /col/, /col/]);
  await expect(page.getByRole("group", { name: "Program" })).toContainText("N = 4");
});

test("the code brings its own labels, unless the reader has chosen some", async ({ app }) => {
  await app.open("n=4&step=1");
  await app.press("Code");
  await expect(app.narration).toContainText("(0, 0) is safe");
  await app.press("Tree");
  await expect(app.narration).toContainText("a4 is safe");
  await app.choose("From 1");
  await app.press("Code");
  await expect(app.narration).toContainText("(1, 1) is safe");
});

test("a rejection lights its entry, its diagonal and its clause", async ({ app, page }) => {
  await app.open("n=4&step=6&panels=controls+narration+code&language=python&numbers=sum");
  await page.getByRole("combobox", { name: "Safety test" }).selectOption("Three sets");
  await expect(app.narration).toHaveText("(2, 1) is attacked: row + col = 2 + 1 = 3, and (1, 2) has taken 3.");
  await expect(page.locator("code.hit")).toHaveText("or row + col in sums");
  await expect(page.locator(".strips .hit")).toHaveText("3");
  await expect(page.locator(".number.hit")).toHaveText(["3", "3", "3", "3"]);
  expect(await app.layer("band")).toBe("M350 50l-300 300");
});

test("the whole listing can be copied", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("n=6&panels=controls+narration+map+code&language=java");
  await app.press("Copy");
  await expect(app.button("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await page.locator("pre").textContent());
});

test("the panels setting shows only what it names", async ({ app, page }) => {
  await app.open("panels=stats");
  await expect(page.getByText("Squares tried")).toBeVisible();
  for (const part of [app.narration, app.button("Play"), app.found]) await expect(part).toHaveCount(0);
});
