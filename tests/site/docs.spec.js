// Runs the examples in the docs. Those of the command line are in tests/docs.rs.
import { readFileSync } from "node:fs";
import { expect, test } from "./blog.js";

function examples(page, language) {
  const text = readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), "utf8");
  return [...text.matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"))].map(([, code]) => code);
}

test("the API's example gives the values in its comments", async () => {
  const solver = new URL("../../dist/solver.js", import.meta.url);
  const code = examples("api", "js")[0]
    .replace("nqueens/solver", solver)
    .replaceAll(/^(.+); \/\/ ([[{\d].*)$/gm, "pairs.push([$1, $2]);")
    .replace("console.log", "void");
  const { pairs } = await import(`data:text/javascript,${encodeURIComponent(`export const pairs = [];${code}`)}`);
  expect(pairs.length).toBeGreaterThan(6);
  for (const [got, promised] of pairs) expect(got).toEqual(promised);
});

test("the snippets and the table of figures draw a board each, with no complaint", async ({ blog, page }) => {
  const reference = readFileSync(new URL("../../docs/element.md", import.meta.url), "utf8");
  const table = [...reference.matchAll(/^\| [^`|]+ \| `((?:n|mode)=.+)` \|$/gm)].map(
    ([, settings]) => `<n-queens ${settings}></n-queens>`,
  );
  expect(table.length).toBeGreaterThan(4);
  await blog.publishBare(
    [...examples("embedding", "html"), ...table].join("").replaceAll("https://example.com/nqueens/", blog.base),
  );
  await page.locator("n-queens").evaluateAll((all) => Promise.all(all.map((figure) => figure.ready)));
  await expect(page.locator("[role=grid], .drawing svg")).toHaveCount(await page.locator("n-queens").count());
  await expect(page.getByRole("alert")).toHaveCount(0);
});
