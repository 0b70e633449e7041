// Right and wrong answers to the walkthrough's exercises. Each wrong one has the words that it should be told.

const SAFE_PY = `def is_safe(queens, row, col):
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(queens))
`;
const SAFE_JS = `const isSafe = (queens, row, col) => queens.every((c, r) => c !== col && Math.abs(c - col) !== row - r);
`;
const onePy = (undo, first = "range(n)") => `${SAFE_PY}
def find_one(n):
    queens = []
    def go(row):
        if row == n:
            return True
        for col in ${first}:
            if is_safe(queens, row, col):
                queens.append(col)
                if go(row + 1):
                    return True
                ${undo}
        return False
    return queens if go(0) else None
`;
const allPy = (board, boards = "    boards = []") => `${SAFE_PY}
kept = []
def solveNQueens(n):
${boards}
    queens = []
    def go(row):
        if row == n:
            boards.append(${board})
        for col in range(n):
            if is_safe(queens, row, col):
                queens.append(col)
                go(row + 1)
                queens.pop()
    go(0)
    return boards
`;
const ROWS_PY = `["." * c + "Q" + "." * (n - c - 1) for c in queens]`;
const ALL_JS = `${SAFE_JS}
function solveNQueens(n, queens = []) {
  if (queens.length === n) return [queens.map((c) => "Q".padStart(c + 1, ".").padEnd(n, "."))];
  const boards = [];
  for (let col = n - 1; col >= 0; col--)
    if (isSafe(queens, queens.length, col)) boards.push(...solveNQueens(n, [...queens, col]));
  return boards;
}`;
const setsJs = (undo) => `function solveNQueens(n) {
  const boards = [], queens = [], cols = new Set(), sums = new Set(), diffs = new Set();
  function safe(row, col) {
    if (cols.has(col)) return false;
    if (sums.has(row + col)) return false;
    if (diffs.has(row - col)) return false;
    return true;
  }
  function go(row) {
    if (row === n) {
      const board = [];
      for (const queen of queens) {
        let text = "";
        for (let c = 0; c < n; c++) {
          text += c === queen ? "Q" : ".";
        }
        board.push(text);
      }
      boards.push(board);
      return;
    }
    for (let col = 0; col < n; col++) {
      if (!safe(row, col)) continue;
      queens.push(col); cols.add(col); sums.add(row + col); diffs.add(row - col);
      go(row + 1);
      queens.pop(); cols.delete(col); sums.delete(row + col); ${undo}
    }
  }
  go(0);
  return boards;
}`;

/** These have no loop in their test, and still scan. */
const THREE_LISTS_PY = `def solveNQueens(n):
    def go(queens, sums, diffs):
        row = len(queens)
        if row == n:
            boards.append(${ROWS_PY})
        for col in range(n):
            if col not in queens and row + col not in sums and row - col not in diffs:
                go(queens + [col], sums + [row + col], diffs + [row - col])
    boards = []
    go([], [], [])
    return boards
`;
const THREE_LISTS_JS = setsJs("diffs.pop();")
  .replaceAll("new Set()", "[]")
  .replaceAll(".has(", ".includes(")
  .replaceAll(".add(", ".push(")
  .replace(/\.delete\([^)]*\)/g, ".pop()");

export const PASSED = /^Your (test|answer|solver) is right/;
export const LEETCODE_CLASS = `class Solution:
    def solveNQueens(self, n):
        def go(queens, cols, right, left):
            if len(queens) == n:
                yield ${ROWS_PY}
            free = ((1 << n) - 1) & ~(cols | right | left)
            while free:
                bit = free & -free
                free ^= bit
                yield from go(queens + [bit.bit_length() - 1], cols | bit, (right | bit) << 1, (left | bit) >> 1)
        return list(go([], 0, 0, 0))
`;

export const ANSWERS = {
  python: [
    [
      [`${SAFE_PY}print(is_safe([0], 1, 1))`, PASSED],
      [SAFE_PY.replace("abs(c - col)", "col - c"), "is_safe([1], 1, 0) returns True, but the queen on (0, 1) attacks"],
      ["def is_safe(queens, row, col):\n    if col in queens:\n        return False", "returns None, but no queen"],
      ["def is_safe(queens, row, col):\n    return queens[row] != col", "crashed on line 2. IndexError"],
      [SAFE_PY.replace(/return (.*)/, "return str($1)"), "returns the text 'True'"],
      [SAFE_PY.replace("is_safe", "safe"), "no function of that name"],
    ],
    [
      [`${onePy("queens.pop()")}print(find_one(6))`, PASSED],
      [
        `from itertools import permutations
def find_one(n):
    for p in permutations(range(n)):
        if len({r + c for r, c in enumerate(p)}) == len({r - c for r, c in enumerate(p)}) == n:
            return p`,
        PASSED,
      ],
      [onePy("queens.pop()").replace("(n):\n    queens = []", "(n, queens=[]):"), "a variable that is not reset"],
      [onePy("pass"), /^Line \d+ passes over.*Was the last queen taken out/],
      [onePy("queens.pop()", "range(n - 1)"), /^Line \d+ turns back/],
      [
        `def find_one(n):
    known = ["0", "", "", "1302", "02413", "135024", "0246135", "04752613"]
    return [int(c) for c in known[n - 1]] if n < 9 else None`,
        /find_one\(\d\d\) returns nothing/,
      ],
    ],
    [
      [allPy(ROWS_PY), PASSED],
      [allPy("queens[:]"), "each with 4 texts of 4 signs, such as ['.Q..', '...Q', 'Q...', '..Q.']"],
      [allPy(ROWS_PY, "    boards = kept"), "boards of an earlier call"],
    ],
    [
      [LEETCODE_CLASS, PASSED],
      [
        allPy(ROWS_PY).replace("return all(c != col and ", "return col not in queens and all("),
        "With three sets, that does not grow",
      ],
      [allPy(ROWS_PY), "With three sets, that does not grow"],
      [THREE_LISTS_PY, "With three sets, that does not grow"],
      [THREE_LISTS_PY.replace(/(row . col|col) not in (\w+)/g, "not $2.count($1)"), "With three sets"],
      [THREE_LISTS_PY.replace(/not in (\w+)/g, "not in set($1)"), "With three sets"],
    ],
  ],
  javascript: [
    [
      [SAFE_JS, PASSED],
      [SAFE_JS.replace("row - r);", "row - r).toString();"), 'returns the text "true"'],
      [SAFE_JS.replace("c !== col && ", ""), "isSafe([0], 1, 0) returns true"],
      ["function isSafe(queens, row, col) { let r = 0; while (r < row) {} return true; }", "never ends"],
    ],
    [
      [`${ALL_JS}\nconst findOne = (n) => solveNQueens(n)[0]?.map((row) => row.indexOf("Q"));`, PASSED],
      ["const findOne = (n) => [1, 3, 0, 2];", "findOne(5) returns [ 1, 3, 0, 2 ]. It should return a list of 5"],
    ],
    [
      [ALL_JS, PASSED],
      [ALL_JS.replace("return boards;", "return boards.slice(0, 1);"), "a list of every board"],
    ],
    [
      [setsJs("diffs.delete(row - col);"), PASSED],
      [setsJs(""), /^Line \d+ passes over/],
      [ALL_JS, "With three sets, that does not grow"],
      [THREE_LISTS_JS, "With three sets, that does not grow"],
    ],
  ],
};
