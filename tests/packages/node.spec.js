import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { test } from "./fixtures.js";

const TSC = fileURLToPath(new URL("../../node_modules/.bin/tsc", import.meta.url));
const evaluate = (run, code) => run(process.execPath, "--input-type=module", "--eval", code);

for (const entry of ["nqueens", "nqueens/solver"]) {
  test(`a server can import ${entry}`, async ({ run }) => {
    expect(await evaluate(run, `import "${entry}"; console.log("imported")`)).toBe("imported");
  });
}

test("the solver works in Node", async ({ run }) => {
  const code = 'import { firstSolution } from "./first-solution.js"; console.log(await firstSolution(4))';
  expect(await evaluate(run, code)).toBe("b4 d3 a2 c1");
});

for (const module of ["nodenext", "preserve"]) {
  test(`TypeScript finds the types with --module ${module}`, async ({ run }) => {
    expect(await run(TSC, "--noEmit", "--strict", "--target", "es2023", "--module", module, "types.ts")).toBe("");
  });
}
