import init, { Search } from "nqueens/solver";

export async function firstSolution(n) {
  await init();
  const search = new Search(n);
  for (const _ of search) if (search.queens.length === n) break;
  return search.queens.join(" ");
}
