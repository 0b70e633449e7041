// Real programs, run and judged.
import { expect, test } from "./blog.js";
import { runnerIn, sample } from "./programs.js";

const { cases } = JSON.parse(sample("expected.json"));

for (const [input, ending] of [
  ["python", ".py"],
  ["javascript", ".js"],
]) {
  test(`each sample in ${input} has its verdict, its moves and its fault`, async ({ blog }) => {
    const run = await runnerIn(blog, input);
    for (const { file, fault, ...expected } of cases.filter(({ file }) => file.endsWith(ending))) {
      const result = await run(sample(file));
      const { lines, ...rest } = fault ?? {};
      expect(result, file).toMatchObject({ ...expected, fault: fault ? rest : null });
      if (lines) expect(lines, file).toContain(result.fault.line);
    }
  });
}

const PYTHON_SEARCH = `
def boards(n, above=()):
    if len(above) == n:
        return [above]
    return [b for c in range(n) if all(c != d and abs(c - d) != len(above) - r for r, d in enumerate(above))
            for b in boards(n, above + (c,))]
`;
const SCRIPT_SEARCH = `
function count(n, above) {
  if (above.length === n) return 1
  let sum = 0
  ;[...Array(n).keys()].forEach(c => {
    if (above.every((d, r) => c !== d && Math.abs(c - d) !== above.length - r)) sum += count(n, [...above, c])
  })
  return sum
}
`;
const right = { outcome: "right", moves: 152, fault: null };
const crash = (line) => ({ outcome: "wrong", fault: { kind: "crash", line } });
const unknown = { outcome: "unknown", fault: null };

const STARTS = {
  python: [
    [PYTHON_SEARCH, right],
    [`${PYTHON_SEARCH}boards(6)`, right],
    [`import sys${PYTHON_SEARCH}print(len(boards(int(sys.stdin.read()))))`, { ...right, output: "4\n" }],
    [`${PYTHON_SEARCH}n = int(input())\nif n < 4: raise ValueError("too small")\nprint(boards(n))`, right],
    [`${PYTHON_SEARCH}n = 5\nprint(len(boards(n)))\ninput("Press Enter")`, { outcome: "right", moves: 53 }],
    [`\`\`\`python${PYTHON_SEARCH.replaceAll("    ", "\u00a0 \u00a0 ")}\`\`\``, right],
    [`${PYTHON_SEARCH}def solve(n):\n    boards(n)`, right, "Your search is right"],
    [PYTHON_SEARCH.replace("c != d and ", ""), { outcome: "wrong", fault: { kind: "attacked", n: 6 } }],
    [`${PYTHON_SEARCH.replace("range(n)", "range(n + 1)")}`, { fault: { kind: "answer" } }, "one too far"],
    [
      `${PYTHON_SEARCH}for i in range(300): print("at", i, [0, 2, None, None, None, None] * (i % 99 == 0))\nprint(boards(6))`,
      right,
    ],
    ["x = 1\nprint 'two'", crash(2)],
    ["def go(k):\n    go(k + 1)\ngo(0)", crash(2)],
    ["def go(board, row):\n    pass", unknown, "Add a last line that calls it"],
    ["import numpy", unknown, "No module named 'numpy'"],
    ["a, b = input().split()", unknown, "more input than n"],
    ["import random\nr = random.Random()\nprint([r.randrange(2), 0, 2, 3, 1, 4])", unknown, "random numbers"],
    ["i = 0\nwhile i < 5000:\n    i += 1\nprint([1, 3, 0, 2])", { outcome: "right", moves: null }],
    ["it = iter(range(5000))\nwhile next(it, None) is not None:\n    pass\nprint([1, 3, 0, 2])", { outcome: "right" }],
    ["while True:\n    try:\n        pass\n    except:\n        pass", { fault: { kind: "endless" } }],
  ],
  javascript: [
    [`${SCRIPT_SEARCH}const totalNQueens = n => count(n, [])`, right],
    [`${SCRIPT_SEARCH}export default function solve(n) { return count(n, []) }`, right],
    [`${SCRIPT_SEARCH}process.stdout.write(count(+process.argv[2], []) + require("os").EOL)`, right],
    [`${SCRIPT_SEARCH}console.log("%d solutions", count(Number(prompt("n? ")), []))`, right],
    [`${SCRIPT_SEARCH}require("readline").createInterface({}).on("line", n => console.log(count(+n, [])))`, right],
    [`${SCRIPT_SEARCH}await new Promise(go => setTimeout(go, 1e6)); console.log(count(6, []))`, right],
    ["let x = 1\nlet y = = 2", crash(2)],
    ["const at = (b) =>\n  b[9].x\nat([])", crash(2)],
    ['"use strict"\nundeclared = 1', crash(2)],
    ['document.getElementById("board")', unknown, "document.getElementById"],
    [
      "const next = (() => { let i = 0; return () => i++ < 5000 })()\nwhile (next());\nconsole.log([1, 3, 0, 2])",
      { outcome: "right" },
    ],
    ["for (let i = 0; i < 4; i = (i + 1) % 3) {}", { fault: { kind: "endless" } }],
  ],
};

for (const [input, programs] of Object.entries(STARTS)) {
  test(`${input} starts as it is, or is told what it lacks`, async ({ blog }) => {
    const run = await runnerIn(blog, input);
    for (const [code, expected, words = ""] of programs) {
      expect.soft(await run(code), code).toMatchObject(expected);
      await expect(blog.figure().narration).toContainText(words);
    }
  });
}

for (const language of ["python", "javascript"]) {
  test(`each of our listings in ${language} opens from the Code panel, and is right`, async ({ app }) => {
    // One visit serves all four, so that Python starts from cold only once.
    await app.open(`n=6&panels=controls+narration+code&language=${language}`);
    for (const [index, order] of ["rows", "columns", "rows", "columns"].entries()) {
      await app.tab("Search").click();
      await app.root.getByRole("combobox", { name: "Safety test" }).selectOption({ index });
      await app.choose(order === "rows" ? "Rows" : "Columns");
      await app.press("Edit and run");
      await app.press("Run");
      await expect(app.narration).toHaveText("Your program is right at n = 6.");
      await expect(app.root.getByText(`solve fills ${order}`)).toBeVisible();
      await expect(app.timeline).toHaveAttribute("aria-valuetext", /of 152$/);
    }
  });
}
