import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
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
  await expect(calls).toHaveText(["solve(0) col 0", "solve(1) col 2", "solve(2) col 2"]);
  await page.getByRole("radio", { name: "C#" }).click();
  await app.press("Step forward", 2);
  await expect(lit).toHaveText("Mark(row, col, -1);");
  await expect(lit).toBeInViewport({ ratio: 0.5 });
  await expect(calls).toHaveCount(2);
  await expect(page.getByRole("group", { name: "Program" })).toContainText("N = 4");
});

const RUNNERS = {
  python: (file) => execFileSync("python3", [file]),
  javascript: (file) => execFileSync("node", [file]),
  rust: (file) => {
    execFileSync("rustc", ["--deny", "warnings", file, "-o", `${file}.out`]);
    return execFileSync(`${file}.out`);
  },
};

for (const [language, run] of Object.entries(RUNNERS)) {
  test(`the ${language} listing, as copied, finds 92 solutions`, async ({ app, page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await app.open(`panels=code&language=${language}`);
    await app.press("Copy the program");
    await expect(app.button("Copied")).toBeVisible();
    const file = test.info().outputPath("queens");
    writeFileSync(file, await page.evaluate(() => navigator.clipboard.readText()));
    const lines = run(file).toString().trim().split("\n");
    expect(lines.pop()).toBe("92 solutions");
    expect(new Set(lines).size).toBe(92);
    expect(lines[0].match(/\d/g).join("")).toBe("04752613");
  });
}

test("the panels setting shows only what it names", async ({ app, page }) => {
  await app.open("panels=stats");
  await expect(page.getByText("Squares tried")).toBeVisible();
  for (const part of [app.narration, app.button("Play"), app.found]) await expect(part).toHaveCount(0);
});
