// The reader's work survives tabs, Back, Forward and reload.
import { expect, test } from "./fixtures.js";

const TABS = ["Search", "Walkthrough", "Try it", "Solutions", "Compare", "Your code"];
const TEXTS = ["1 3 0 2", "0 1 2 3", "2 0 3 1\n1 3 0 2"];

/** A seeded source of whole numbers below a bound. */
function random(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}

/** What Back and Forward must bring back: the tab, and the link to its board and moment. */
async function place(app) {
  return (await app.tab().innerText()) + (await app.tab().getAttribute("href"));
}

/** What a reload or a visit to another tab must leave as it is. */
async function work(app) {
  const undo = await app.root.getByRole("button", { name: /^(Undo|Redo)$/, disabled: false }).allInnerTexts();
  const text = await app.root.locator("textarea").evaluateAll((all) => all.map((box) => box.value));
  return [await place(app), undo.length, text];
}

for (const seed of [1850, 1874, 1972]) {
  test(`a random walk over tabs, edits, Back, Forward and reload loses nothing (seed ${seed})`, async ({
    app,
    page,
  }) => {
    const pick = random(seed);
    const entry = () => page.evaluate(() => navigation.currentEntry.key);
    const placesLeft = new Map();
    const editedWork = new Map();
    let text = "";
    await app.open("n=5");
    const first = await entry();

    const edit = async (tab) => {
      const square = page.getByRole("gridcell").nth(pick(16));
      if (tab === "Your code") {
        text = TEXTS[pick(TEXTS.length)];
        await page.locator("textarea").fill(text);
      } else if (tab === "Compare" && pick(3) === 0 && (await page.locator(".lane").count()) > 0) {
        await page.getByRole("link", { name: "Step through it" }).nth(pick(7)).click();
      } else if (tab !== "Walkthrough" && pick(4) === 0) await app.type(app.size, String(4 + pick(4)));
      else if (tab === "Try it" || (["Search", "Solutions"].includes(tab) && pick(3) === 0)) await square.click();
      else await app.press(tab === "Solutions" ? "Next solution" : "Step forward");
    };

    for (let move = 0; move < 45; move++) {
      const tab = await app.tab().innerText();
      const [before, from] = [await work(app), await entry()];
      placesLeft.set(from, before[0]);
      const kind = pick(10);
      if (kind < 4) {
        if (!(await app.root.getByRole("button", { name: /^(Next solution|Step forward)$/, disabled: true }).count()))
          await edit(tab);
        const after = await work(app);
        // A board that is back at an earlier state may count as unused again, so only progress is held to.
        if (/step|scene|solution=|check/.test(after[0]) || tab === "Try it") editedWork.set(tab, after);
        else editedWork.delete(tab);
        if (tab === "Try it" && !/queens/.test(after[0])) editedWork.delete(tab);
      } else if (kind < 6) {
        const next = TABS[pick(TABS.length)];
        await app.tab(next).click();
        if (editedWork.has(next)) await expect.poll(() => work(app)).toEqual(editedWork.get(next));
      } else if (kind < 9) {
        const canGo = kind < 8 ? from !== first : await page.evaluate(() => navigation.canGoForward);
        if (!canGo) continue;
        await (kind < 8 ? page.goBack() : page.goForward());
        await expect.poll(() => place(app)).toBe(placesLeft.get(await entry()));
        editedWork.delete(await app.tab().innerText());
      } else {
        await page.reload();
        await expect.poll(() => work(app)).toEqual(before);
      }
    }
    await app.tab("Your code").click();
    await expect(page.locator("textarea")).toHaveValue(text);
  });
}

test("Back undoes a pin, and a run of size changes, at step 0 too", async ({ app, page }) => {
  await app.open("n=4");
  await app.press("Larger board", 3);
  await app.square("a1").click();
  await app.expectQuery("?n=7&queens=a1");
  await page.goBack();
  await app.expectQueens("");
  await expect(app.size).toHaveValue("7");
  await page.goBack();
  await expect(app.size).toHaveValue("4");
});

test("moves that are too quick for the address survive Back and reload", async ({ app, page }) => {
  await app.stopClock();
  await app.open("n=4");
  await app.tab("Try it").click();
  for (const name of ["a1", "b3"]) await app.square(name).click();
  await page.goBack();
  await page.goForward();
  await app.expectQueens("b3 a1");
  await app.square("d2").click();
  await page.reload();
  await app.expectQueens("b3 d2 a1");
  await app.press("Undo", 2);
  await app.expectQueens("a1");
});

test("a move that reaches the address while a reload is under way survives it", async ({ app, page }) => {
  await app.open("mode=solutions&n=7&solution=2");
  await app.button("Next solution").evaluate((button) => {
    addEventListener("beforeunload", () => setTimeout(() => button.click()));
    navigation.addEventListener("currententrychange", () => console.log(location.search));
  });
  const written = page.waitForEvent("console", (message) => message.text().endsWith("solution=3"));
  await page.route(/solution=2/, (route) => written.then(() => route.continue()));
  await Promise.all([page.waitForEvent("load"), page.reload()]);
  await expect(app.narration).toContainText("Solution 3 of 40");
  await app.expectQuery("?mode=solutions&n=7&solution=3");
});

test("a link that is reloaded before it has started does not open as the page before it", async ({ app, page }) => {
  await app.open("n=4");
  await app.press("Step forward");
  await page.route(/page\.js/, (route) => route.fulfill({ contentType: "text/javascript", body: "" }), { times: 1 });
  await page.goto(`${app.url}?n=6`);
  await page.reload();
  await expect(app.size).toHaveValue("6");
});

test("a list's scroll position and the million queens survive a reload in another tab", async ({ app, page }) => {
  await app.open("mode=solutions&n=12");
  await expect(app.narration).toContainText("14,200 solutions");
  await page.locator(".gallery").evaluate((list) => list.scrollTo(0, 50_000));
  await expect(app.tiles.first()).not.toHaveText("1");
  const top = await app.tiles.first().innerText();
  await app.tab("Compare").click();
  await app.press("Solve n = 1,000,000");
  const solved = await page.getByText(/^Solved in/).innerText();
  await page.reload();
  await expect(page.getByText(solved)).toBeVisible();
  await app.tab("Solutions").click();
  await expect(app.tiles.first()).toHaveText(top);
});

test("a clicked start, its step and its thousand starts survive another tab, a reload and Back", async ({
  app,
  page,
}) => {
  await app.open("mode=compare&method=annealing");
  await app.square("a1").click();
  await app.press("Step forward", 3);
  await app.press("Run 1,000 starts");
  const [tally, queens, told] = [
    await page.getByText(/were solved/).innerText(),
    await app.queens(),
    await app.narration.innerText(),
  ];
  await app.tab("Search").click();
  await page.reload();
  await page.goBack();
  await app.expectQueens(queens);
  await expect(app.narration).toHaveText(told);
  await expect(page.getByText(tally)).toBeVisible();
});

test("a chosen theme is kept for later visits, and a link's theme wins but is not kept", async ({ app, page }) => {
  const theme = page.locator("html");
  await app.open("n=4");
  await app.choose("Dark");
  await app.open("n=5&theme=light");
  await expect(theme).toHaveAttribute("data-theme", "light");
  await app.press("Step forward");
  await app.open("n=6");
  await expect(theme).toHaveAttribute("data-theme", "dark");
});

test("with storage barred or unreadable, the address still opens", async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const name of ["play", "history", "reload", "size"]) sessionStorage.setItem(`nqueens.${name}`, "/w==");
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("barred", "SecurityError");
      },
    });
  });
  await app.open("mode=play&queens=a1");
  await app.choose("Dark");
  await page.reload();
  await app.expectQueens("a1");
});

test("an element keeps its undo history while it is out of the document, and stores nothing", async ({
  site,
  page,
}) => {
  await page.goto(`${site.url}article.html`);
  const kept = await page.evaluate(async () => {
    const figure = document.body.appendChild(document.createElement("n-queens"));
    figure.setAttribute("mode", "play");
    await figure.ready;
    figure.shadowRoot.querySelector("[role=gridcell]").click();
    await figure.pause();
    figure.remove();
    await Promise.resolve();
    document.body.append(figure);
    await figure.pause();
    const queens = figure.state.queens;
    await figure.back();
    return [queens, figure.state.queens, sessionStorage.length + localStorage.length];
  });
  expect(kept).toEqual([["a8"], [], 0]);
});

test("Back after a pin finds the whole list, and the way back to the end", async ({ app, page }) => {
  await app.open("step=17868");
  await expect(app.root.getByRole("button", { name: /^Solution 92:/ })).toBeVisible();
  await page.locator(".gallery").evaluate((list) => list.scrollTo(0, 0));
  await app.root.getByRole("button", { name: /^Solution 3:/ }).click();
  await app.square("h1").click();
  await app.expectQuery("?queens=h1");
  await page.goBack();
  await expect(app.found).toHaveText("Solutions found: 92 of 92");
  await app.press("Return to step 17,868");
  await app.expectStep(17_868);
});

test("Back past a puzzle leaves it in Try it", async ({ app, page }) => {
  await app.open();
  await app.tab("Try it").click();
  await app.press("Nauck’s 1850 puzzle");
  await app.square("a1").click();
  await page.goBack();
  await app.expectQueens("");
  await page.goBack();
  await expect(app.tab()).toHaveText("Search");
  await app.tab("Try it").click();
  await app.expectQueens("d5 b4 a1");
});

test("Back from “See the search find it” gives Search the reader's own pins again", async ({ app, page }) => {
  await app.open("mode=solutions&solution=3");
  await app.tab("Search").click();
  await app.square("b4").click();
  await app.tab("Solutions").click();
  await page.getByRole("link", { name: "See the search find it" }).click();
  await expect(app.narration).toContainText("Solution 3");
  await page.goBack();
  await expect(app.tab()).toHaveText("Solutions");
  await app.tab("Search").click();
  await app.expectQueens("b4");
});
