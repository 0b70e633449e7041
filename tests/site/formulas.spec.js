import { expect, test } from "./fixtures.js";

test("a sentence's equation stays on one line wherever it fits on one", async ({ app }) => {
  await app.open("n=4&step=6&test=sets&panels=narration+code");
  const formula = app.narration.getByText("row + col = 2 + 1 = 3,", { exact: true });
  const countLines = (width) =>
    formula.evaluate((span, width) => {
      span.closest("p").style.width = `${width}em`;
      const range = document.createRange();
      range.selectNodeContents(span);
      return range.getClientRects().length;
    }, width);
  for (const width of [14, 16, 18, 20]) expect(await countLines(width)).toBe(1);
  expect(await countLines(6)).toBeGreaterThan(1);
});
