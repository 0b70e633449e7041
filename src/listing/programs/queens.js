const N = 8;
const queens = []; // each row's column

function solve(row) {
  if (row === N) {
    console.log(queens.join(" "));
    return 1;
  }
  let found = 0;
  for (let col = 0; col < N; col++) {
    if (attacked(row, col)) continue;
    queens.push(col);
    found += solve(row + 1);
    queens.pop();
  }
  return found;
}

function attacked(row, col) {
  return queens.some((c, r) => {
    const across = Math.abs(c - col);
    return across === 0 || across === row - r;
  });
}

console.log(`${solve(0)} solutions`);
