// A solver that scans the earlier queens, from the right and counting from 1. Usage: scan.js BUG N boards|count|log
const [bug, size, output] = process.argv.slice(2);
const n = Number(size);
const queens = [];
let found = 0;

function isSafe(row) {
  const first = { "skips-first-row": 2, "neighbours-only": Math.max(1, row - 1) }[bug] ?? 1;
  const last = { "skips-previous-row": row - 2, "tests-itself": row }[bug] ?? row - 1;
  for (let above = first; above <= last; above++) {
    const across = bug === "one-diagonal" ? queens[above] - queens[row] : Math.abs(queens[above] - queens[row]);
    if (across === 0 || across === row - above) return false;
  }
  return true;
}

function solve(row) {
  if (row > n) {
    found++;
    if (output === "boards") console.log(`Solution ${found}: ${queens.slice(1).join(" ")}`);
    return;
  }
  for (let col = n; col >= 1; col--) {
    queens[row] = col;
    if (output === "log") console.log(`${"  ".repeat(row)}Trying row ${row}, column ${col}`);
    if (isSafe(row)) solve(row + 1);
  }
}

solve(1);
console.log(`Found ${found} solutions.`);
