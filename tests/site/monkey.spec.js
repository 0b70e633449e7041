import init, { Search } from "../../dist/solver.js";
import { expect, test } from "./blog.js";

test.beforeAll(() => init());

/** Settings that chance would seldom bring together, each with something that they draw. */
const STARTS = {
  "n=5&order=columns&step=31": "[aria-valuetext^='Step 31']",
  "n=4&view=tree&step=9": ".drawing .branch",
  "n=6&step=40&numbers=sum+difference": ".board-title",
  "n=5&view=map&order=columns": ".drawing .bars-with-solution",
  "n=5&step=20&test=bits&panels=controls+narration+code": ".code .bits",
  "n=4&view=strip&to=9": ".drawing .queen",
  "n=6&step=50&test=sets&order=columns&panels=controls+narration+code": ".code .sets",
  "n=5&view=gallery": ".drawing .small-queens",
};

/** The same, for parts whose board is not our search's. */
const OTHER_STARTS = {
  "mode=compare&n=5&step=4": ".lane .map",
  "mode=compare&n=5&method=forward-checking&step=4&panels=controls+narration+map+tree+code": ".domains",
  "mode=compare&n=5&method=hill-climbing&panels=controls+narration+map+stats": ".repairing",
  "mode=compare&n=5&method=annealing&order=columns&step=9&panels=controls+narration+map": ".plotted",
  "mode=check&n=5&input=javascript": ".cm-content",
  "mode=walkthrough&chapter=recursion&scene=3": ".code",
  "mode=walkthrough&chapter=write&language=javascript": ".cm-content",
  "mode=walkthrough&chapter=cost": ".stage",
  "n=6&story=step%3D1|One%0Astep%3D4%26answer%3De4|Two%0Amethod%3Dannealing%26step%3D3|Three": "text=One",
};

/** What a solver prints, with each board that it passes through. The last two are wrong. */
function logsToPaste() {
  const logOf = (n, wordFor, length) => {
    const [search, lines, boards] = [new Search(n), [`n = ${n}`], [""]];
    for (const { kind, row, col } of search) {
      if (lines.length > length) break;
      if (wordFor[kind]) lines.push(`${wordFor[kind]} ${row} ${col}`);
      boards.push(search.queens.join(" "));
    }
    return { text: lines.join("\n"), boards };
  };
  return [
    logOf(4, { place: "place" }, Infinity),
    logOf(5, { place: "place", remove: "remove" }, Infinity),
    logOf(6, { place: "place" }, 40),
    { text: "n = 4\nplace 0 0\nplace 1 1\nplace 2 3", boards: ["", "a4", "a4 b3", "a4 b3 d2"] },
    { text: "n = 4\nplace 0 0\nplace 1 3\nplace 0 2", boards: ["", "a4", "a4 d3", "c4"] },
  ];
}

/**
 * Runs in the page, so that it can do hundreds of things. It returns each moment at which a search or a log was
 * on the board, with the queens that the board showed.
 */
async function monkey({ seed, turns, isElement }) {
  const random = (below) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
  const pick = (items) => items[random(items.length)];
  const host = document.querySelector(isElement ? "n-queens" : "#app");
  const all = (selector) => [...host.shadowRoot.querySelectorAll(selector)];
  const TEXTS = ["", "4", "6", "7", "0", "99", "b4", "a1 b3", "z9", "<b>", "[1, 3, 0, 2]", ".Q\nQ.", "-1", "💥"];
  const ATTRIBUTES = {
    mode: ["search", "search", "search", "walkthrough", "play", "solutions", "compare", "check", "?"],
    n: ["1", "3", "4", "6", "8", "0"],
    queens: ["b4", "a1 b3", "a1 a2"],
    step: ["3", "31", "500", "x"],
    from: ["2"],
    to: ["40"],
    speed: ["30", "max"],
    panels: ["none", "controls", "controls narration stats solutions tree code"],
    solution: ["1", "9"],
    member: ["mirror", "turn-left"],
    order: ["columns", "columns", "rows"],
    view: ["board", "board", "tree", "map", "strip", "gallery", "?"],
    test: ["scan", "sets", "bits", "counts", "?"],
    numbers: ["sum", "column sum difference", "conflicts", "none", "?"],
    method: ["min-conflicts", "brute-force", "forward-checking", "hill-climbing", "annealing"],
    pick: ["in-order", "fewest"],
    start: ["a1 b2 c3 d4", "a1"],
    sideways: ["3"],
    ...Object.fromEntries(["autoplay", "loop", "brief", "unique", "heat", "practice"].map((flag) => [flag, [""]])),
  };
  const press = (target, key) =>
    target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true, cancelable: true }));
  const deeds = [
    () => pick(all("[role=gridcell]"))?.click(),
    () => pick(all(".playback button"))?.click(),
    () =>
      pick(
        all("main button, .embed button, main a, .switch input, .choice input").filter(
          (control) => !control.closest(".copies, .download, .code"),
        ),
      )?.click(),
    () =>
      press(
        pick(all("button, [role=gridcell][tabindex='0']")) ?? host,
        pick([..."kljnprbch+-", "ArrowRight", "End", "Escape"]),
      ),
    () => {
      const field = pick(all("input[type=text], input[type=range], textarea"));
      if (!field) return;
      field.value = field.type === "range" ? random(Number(field.max) + 1) : pick(TEXTS);
      field.dispatchEvent(new InputEvent("input", { bubbles: true, composed: true }));
      press(field, "Enter");
    },
    () => {
      // The board is read in English.
      const menu = pick(all("select").filter((menu) => menu.ariaLabel !== "Page language"));
      if (!menu) return;
      menu.selectedIndex = random(menu.length);
      menu.dispatchEvent(new Event("change", { bubbles: true }));
    },
    () => {
      if (isElement) {
        const [name, values] = pick(Object.entries(ATTRIBUTES));
        return random(3) ? host.setAttribute(name, pick(values)) : host.removeAttribute(name);
      }
      const [tabs, options] = [all("nav a"), all("button").find((button) => button.textContent === "Options")];
      pick([pick(tabs), tabs[0], options, options]).click();
    },
  ];

  const look = async () => {
    await new Promise(requestAnimationFrame);
    // Several `numbers` give several boards.
    const board = all("[role=grid][aria-busy=false]")[0];
    const timeline = all("[aria-label^=Timeline]")[0];
    if (!board || !timeline) return;
    const cells = [...board.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel);
    const named = (what) => cells.filter((label) => label.includes(what)).map((label) => label.split(",")[0]);
    const { mode } = timeline.closest("[data-mode]").dataset;
    if (mode === "check") {
      // The text, and the choices of how to read it.
      const fields = all(":is(main, .embed) :is(textarea, select, input:is([type=radio], [type=checkbox]))");
      const reading = fields.map((field) => field.checked ?? field.value).join();
      return { mode, reading, queens: named(", queen") };
    }
    if (mode !== "search") return;

    // The page's address may lag behind, but the sentence over its board does not.
    const isByColumns = isElement
      ? host.getAttribute("order") === "columns"
      : all(".goal")[0]?.textContent.includes("each column");
    if (isByColumns === undefined) return;
    const step = Number(timeline.ariaValueText.match(/[\d,]+/)[0].replaceAll(",", ""));
    const [n, order] = [Math.sqrt(cells.length), isByColumns ? "columns" : "rows"];
    return { mode, n, order, pins: named("pinned"), step, queens: named(", queen") };
  };

  const moments = [];
  for (let turn = 0; turn <= turns; turn++) {
    if (turn > 0) pick(deeds)();
    // Yew may yield in the middle of a draw, so a moment counts once it has stood for two frames.
    const moment = await look();
    if (moment && JSON.stringify(moment) === JSON.stringify(await look())) moments.push(moment);
  }
  return moments;
}

function startMonkey({ blog, page }, isElement) {
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  let seed = Number(process.env.MONKEY_SEED ?? 1850);
  return {
    async open(query, selector) {
      const attributes = [...new URLSearchParams(query)].map(([name, value]) => `${name}="${value}"`).join(" ");
      await (isElement ? blog.publish(`<n-queens ${attributes}></n-queens>`) : page.goto(`${blog.base}?${query}`));
      await expect(page.locator(selector).first()).toBeAttached();
    },
    async run(turns) {
      // Seeds that are close would start alike.
      seed += 7_654_321;
      const moments = await page.evaluate(monkey, { seed, turns, isElement });
      expect(errors).toEqual([]);
      return moments;
    },
  };
}

function expectSearches(moments) {
  for (const moment of moments.filter(({ mode }) => mode === "search")) {
    const search = new Search(moment.n, { queens: moment.pins, order: moment.order });
    search.seek(moment.step);
    expect(moment).toEqual({ ...moment, step: search.position, queens: search.queens });
  }
}

for (const isElement of [false, true]) {
  test.describe(`a monkey on the ${isElement ? "element" : "page"} causes no error`, () => {
    test("in a long run, and the board agrees with the search", async ({ blog, page }) => {
      const { open, run } = startMonkey({ blog, page }, isElement);
      const moments = [];
      // The element has no tabs, so it would seldom find its own way back to the search.
      for (const turns of isElement ? [100, 100, 100] : [300]) {
        await open("n=5&step=7", "[aria-valuetext^='Step 7']");
        moments.push(...(await run(turns)));
      }
      expect(moments.filter(({ step }) => step > 0).length).toBeGreaterThan(10);
      expectSearches(moments);
    });

    test("in each order and view, and the board agrees with the search", async ({ blog, page }) => {
      const { open, run } = startMonkey({ blog, page }, isElement);
      const moments = [];
      for (const [query, selector] of Object.entries(STARTS)) {
        await open(query, selector);
        moments.push(...(await run(30)));
      }
      expect(moments.filter(({ order, step }) => order === "columns" && step > 0).length).toBeGreaterThan(1);
      expectSearches(moments);
    });

    test("in the methods, a program, the lessons and a story", async ({ blog, page }) => {
      const { open, run } = startMonkey({ blog, page }, isElement);
      for (const [query, selector] of Object.entries(OTHER_STARTS)) {
        await open(query, selector);
        await run(30);
        await expect(page.locator(".app")).toBeVisible();
      }
    });

    test("with pasted logs, and the board is one that the log passes through", async ({ blog, page }) => {
      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      const { open, run } = startMonkey({ blog, page }, isElement);
      for (const { text, boards } of logsToPaste()) {
        await open("mode=check", "[data-mode=check] textarea");
        const box = page.getByRole("textbox", { name: "Your solver’s output" });
        // The page has kept the last text, and its size.
        await box.fill("");
        await expect(page.getByRole("slider", { name: "Timeline" })).toHaveCount(0);
        await page.getByRole("combobox", { name: "Board size" }).selectOption("n: auto");
        await page.evaluate((text) => navigator.clipboard.writeText(text), text);
        await box.press("ControlOrMeta+v");
        await expect(page.getByRole("slider", { name: "Timeline" })).toBeAttached();

        const moments = await run(40);
        expect(moments[0].reading).toContain(text);
        for (const { queens } of moments.filter(({ reading }) => reading === moments[0].reading)) {
          expect(boards).toContain(queens.join(" "));
        }
        expectSearches(moments);
      }
    });
  });
}
