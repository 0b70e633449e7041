import { expect, test } from "./blog.js";

const tab = (page, name) => page.getByRole("navigation").getByRole("link", { name });

test("each mode is found as it was left, and Back retraces the tabs", async ({ app, page }) => {
  await app.open("n=6&theme=dark");
  await app.press("Step forward", 3);
  await tab(page, "Try it").click();
  await app.expectQuery("?mode=play&n=6&theme=dark");
  await expect(tab(page, "Try it")).toBeFocused();
  await app.square("a1").click();
  await tab(page, "Search").click();
  await app.expectStep(3);
  await tab(page, "Try it").click();
  await app.expectQueens("a1");
  await app.press("Undo");
  await app.expectQueens("");

  await page.goBack();
  await app.expectStep(3);
  await page.goBack();
  await app.expectQueens("a1");
  await page.goForward();
  await app.expectQuery("?n=6&step=3&theme=dark");
});

test("the focus survives a link to another mode, and Back", async ({ app, page }) => {
  await app.open("mode=solutions&solution=2");
  await page.getByRole("link", { name: "See the search find it" }).press("Enter");
  await expect(tab(page, "Search")).toBeFocused();
  await app.button("Restart").focus();
  await page.goBack();
  await expect(tab(page, "Solutions")).toBeFocused();
});

test("pins carry over to a mode's first visit", async ({ app, page }) => {
  await app.open("queens=b4+d5");
  await tab(page, "Solutions").click();
  await expect(app.narration).toContainText("2 solutions with d5 and b4");
});

test("changing tab fetches no app code", async ({ app, page }) => {
  await app.open();
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  for (const name of ["Walkthrough", "Try it", "Solutions", "Compare", "Your code"]) await tab(page, name).click();
  await expect(page.getByRole("textbox")).toBeVisible();
  // The workers' engine is a file of its own.
  expect(fetched.filter((url) => !/engine|worker|^blob:/.test(url))).toEqual([]);
});

test("an element can change to any mode and back", async ({ blog }) => {
  await blog.publish(`<n-queens n="5"></n-queens>`);
  const states = await blog.figure().element.evaluate(async (figure) => {
    const seen = [];
    for (const mode of ["search", "solutions", "play", "search"]) {
      figure.setAttribute("mode", mode);
      await figure.step();
      seen.push(`${figure.state.mode} ${figure.state.queens}`);
    }
    return seen;
  });
  expect(states).toEqual(["search a5", "solutions a5,c4,e3,b2,d1", "play ", "search a5"]);
});
