import init, { Search } from "../../dist/solver.js";
import { expect, test } from "./blog.js";

test.beforeAll(() => init());

/**
 * Runs in the page, so that it can do hundreds of things. It returns each moment at which a search was on the
 * board: its settings, its step and the queens that the board showed.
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
    method: ["min-conflicts", "brute-force"],
    ...Object.fromEntries(["autoplay", "loop", "brief", "unique", "heat", "practice"].map((flag) => [flag, [""]])),
  };
  const press = (target, key) =>
    target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true, cancelable: true }));
  const deeds = [
    () => pick(all("[role=gridcell]"))?.click(),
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
      if (!isElement) return random(2) && pick([...all("nav a"), ...all("nav a").slice(0, 1)]).click();
      const [name, values] = pick(Object.entries(ATTRIBUTES));
      if (random(3)) host.setAttribute(name, pick(values));
      else host.removeAttribute(name);
    },
  ];

  const look = async () => {
    await new Promise(requestAnimationFrame);
    const timeline = all("[data-mode=search] [aria-label^=Timeline]")[0];
    const cells = all("[role=grid][aria-busy=false] [role=gridcell]").map((cell) => cell.ariaLabel);
    const named = (what) => cells.filter((label) => label.includes(what)).map((label) => label.split(",")[0]);
    if (!timeline || cells.length === 0) return;
    const step = Number(timeline.ariaValueText.match(/[\d,]+/)[0].replaceAll(",", ""));
    return { n: Math.sqrt(cells.length), pins: named("pinned"), step, queens: named(", queen") };
  };

  const moments = [];
  for (let turn = 0; turn < turns; turn++) {
    pick(deeds)();
    // Yew may yield in the middle of a draw, so a moment counts once it has stood for two frames.
    const moment = await look();
    if (moment && JSON.stringify(moment) === JSON.stringify(await look())) moments.push(moment);
  }
  return moments;
}

for (const isElement of [false, true]) {
  test(`a monkey on the ${isElement ? "element" : "page"} causes no error, and the board agrees with the search`, async ({
    blog,
    page,
  }) => {
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await (isElement ? blog.publish(`<n-queens n="5"></n-queens>`) : page.goto(`${blog.base}?n=5`));
    await page.getByRole("grid").waitFor();
    const moments = await page.evaluate(monkey, {
      seed: Number(process.env.MONKEY_SEED ?? 1850),
      turns: 500,
      isElement,
    });

    expect(errors).toEqual([]);
    expect(moments.filter(({ step }) => step > 0).length).toBeGreaterThan(10);
    for (const { n, pins, step, queens } of moments) {
      const search = new Search(n, { queens: pins });
      search.seek(step);
      expect({ n, pins, step: search.position, queens: search.queens }).toEqual({ n, pins, step, queens });
    }
  });
}
