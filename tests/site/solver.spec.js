import { readFileSync } from "node:fs";
import init, { check, count, Search, solutionAt } from "../../dist/solver.js";
import { expect, test } from "./fixtures.js";

const known = JSON.parse(readFileSync(new URL("../data/known-values.json", import.meta.url)));

test.beforeAll(() => init());

test("steps are plain objects, in both directions", () => {
  const search = new Search(4);
  expect(search.back()).toBeUndefined();
  expect(search.step()).toStrictEqual({ kind: "place", square: "a4", row: 0, col: 0 });
  const rejection = { kind: "reject", square: "a3", row: 1, col: 0, attackers: ["a4"] };
  expect(search.step()).toStrictEqual(rejection);
  expect(search.back()).toStrictEqual(rejection);
  search.seek(8);
  expect(search.step()).toStrictEqual({ kind: "remove", square: "c3", row: 1, col: 2, deadEnd: true });
  expect(search.attacks.join(" ")).toBe("0,1,1,1 1,1,0,0 1,0,1,0 1,0,0,1");

  search.seek(31);
  expect([search.position, search.queens]).toEqual([31, ["b4", "d3", "a2", "c1"]]);
  expect(search.stats).toStrictEqual({ tried: 26, placed: 8, removed: 4, solutions: 1 });
  expect(search.back()).toStrictEqual({ kind: "solution", queens: ["b4", "d3", "a2", "c1"] });
  search.seek(Infinity);
  expect([search.position, search.step()]).toEqual([78, undefined]);
});

test("a search can fill columns", () => {
  const steps = [...new Search(4, { order: "columns" })].slice(0, 4).map((step) => `${step.kind} ${step.square}`);
  expect(steps).toEqual(["place a4", "reject b4", "reject b3", "place b2"]);
  expect(() => new Search(4, { order: "diagonals" })).toThrow("use rows or columns");
});

test("iterating gives the known trace and completions", () => {
  const line = (step) => `${step.kind} ${step.square ?? step.queens.join(" ")}`;
  expect([...new Search(4)].map(line)).toEqual(known.trace4);
  for (const { n, pinned, steps, solutions } of known.completions) {
    const all = [...new Search(n, { queens: pinned.split(" ") })];
    expect(all).toHaveLength(steps);
    expect(all.flatMap((step) => step.queens?.join(" ") ?? [])).toEqual(solutions);
  }
});

test("count gives the published figures, and refuses what it cannot count", () => {
  for (let n = 1; n <= 15; n++)
    expect(count(n)).toStrictEqual({ total: known.total[n - 1], unique: known.unique[n - 1] });
  for (const n of [0, 26, 4.5, NaN, "8"]) expect(() => count(n)).toThrow(/from 1 to 25/);
});

test("solutionAt numbers solutions as the search finds them", () => {
  const found = [...new Search(8)].flatMap((step) => (step.kind === "solution" ? [step.queens] : []));
  expect(found.map((_, index) => solutionAt(8, index))).toEqual(found);
  expect([solutionAt(8, 92), solutionAt(3, 0), solutionAt(8, Infinity)]).toEqual([undefined, undefined, undefined]);
  expect(solutionAt(17, 0).slice(0, 3)).toEqual(["a17", "c16", "e15"]);
  for (const n of [0, 18, 4.5, "8"]) expect(() => solutionAt(n, 0)).toThrow(/from 1 to 17/);
  for (const index of [-1, 0.5, NaN, "0"]) expect(() => solutionAt(8, index)).toThrow(/not an index/);
});

test("bad arguments throw, and the solver works on", () => {
  for (const n of [0, 33, -1, 4.5, NaN, 2 ** 32 + 4, "8", null, undefined]) {
    expect(() => new Search(n)).toThrow(/from 1 to 32/);
  }
  expect(() => new Search(4, { queens: ["e1"] })).toThrow(/“e1” is not a square/);
  expect(() => new Search(4, { queens: ["a1", "d4"] })).toThrow(/attack each other/);
  for (const options of [["b4"], "b4", { queens: "b4" }, { queens: [4] }]) {
    expect(() => new Search(4, options)).toThrow(/given as \{ queens/);
  }
  const search = new Search(4);
  for (const step of [-1, 1.5, NaN, "3", undefined]) expect(() => search.seek(step)).toThrow(/not a step/);
  expect(search.step().square).toBe("a4");
});

test("an unknown option is named on the console, once, and the rest still work", () => {
  const warningsOf = (call) => {
    const [warnings, warn] = [[], console.warn];
    console.warn = (warning) => warnings.push(warning);
    try {
      call();
    } finally {
      console.warn = warn;
    }
    return warnings;
  };
  const misspelt = () => expect(new Search(4, { queens: ["b4"], pins: ["a4"], oder: "" }).queens).toEqual(["b4"]);
  expect(warningsOf(misspelt)).toEqual([
    "nqueens: “pins” is not an option of new Search, and has no effect. It takes { queens, order }.",
    expect.stringContaining("“oder”"),
  ]);
  expect(warningsOf(misspelt)).toEqual([]);

  const text = "[1, 3, 0, 2]";
  expect(warningsOf(() => check(text, { size: 4 }))).toEqual([
    expect.stringContaining("“size” is not an option of check"),
  ]);
  expect(warningsOf(() => check(text, 4))).toEqual([expect.stringContaining("“4” is not an option of check")]);
  expect(warningsOf(() => check(text, { n: 4, base: 0, transpose: true, flip: true }))).toEqual([]);
  expect(warningsOf(() => [check(text), new Search(4, { queens: [], order: "rows" })])).toEqual([]);
});

test("it runs in a browser, and asks for init() first", async ({ app, page }) => {
  await app.open();
  const outcome = await page.evaluate(async () => {
    const { default: init, Search } = await import("./solver.js");
    const early = await Promise.try(() => new Search(8)).catch((error) => error.message);
    await Promise.all([init(), init()]);
    return [early, [...new Search(8)].filter((step) => step.kind === "solution").length];
  });
  expect(outcome).toEqual([expect.stringContaining("await init()"), 92]);
});
