import { expect } from "@playwright/test";
import { test } from "./fixtures.js";

test("nqueens solve 8 draws the 92 solutions", async ({ run }) => {
  const output = await run("bin/nqueens", "solve", "8");
  expect(output.match(/♕/g)).toHaveLength(92 * 8);
  expect(output.split("\n").at(-1)).toContain("92 solutions");
});
