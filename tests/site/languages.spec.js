import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { App, expect, test } from "./blog.js";
import { chooseOutput } from "./dialog.js";

const TEMPLATE = readFileSync(new URL("../../locales/messages.pot", import.meta.url), "utf8");
const FIGURES = [
  "n=4&step=9&panels=controls+narration+stats+map+solutions+tree+code&test=sets",
  "n=4&step=3&practice",
  "mode=walkthrough&chapter=code&scene=6",
  "mode=play&queens=a1+b2",
  "mode=solutions&unique&solution=2",
  "mode=compare&step=9",
  "mode=compare&method=hill-climbing&step=3",
  "mode=compare&method=forward-checking&step=2&panels=controls+narration+code",
  "mode=check",
  "n=4&view=tree",
];

/** A catalogue in which every word is 40% longer, and has no English letter. */
function longerCatalogue() {
  const longer = (text) =>
    text.replaceAll(/\{[^}]*\}|\\.|[a-z]+/gi, (word) =>
      /^[{\\]/.test(word) ? word : "ñóéáí".repeat(9).slice(0, Math.round(word.length * 1.4)),
    );
  return TEMPLATE.replaceAll(/^msgid "(.+)"\n(?:msgid_plural "(.+)"\n)?(?:msgstr.*\n)+/gm, (_, one, many) =>
    many
      ? `msgid "${one}"\nmsgid_plural "${many}"\nmsgstr[0] "${longer(one)}"\nmsgstr[1] "${longer(many)}"\n`
      : `msgid "${one}"\nmsgstr "${longer(one)}"\n`,
  );
}

const serve = (page, pattern, body) => page.route(pattern, (route) => route.fulfill({ body }));

test.describe("with a Mexican browser", () => {
  test.use({ locale: "es-MX" });

  test("the page is Spanish from its first word, and remembers another choice", async ({ app, page }) => {
    const held = new Promise((resolve) => page.route("**/es.po", resolve));
    await page.goto(`${app.url}?n=4&step=2`);
    const request = await held;
    await expect(page.getByRole("button")).toHaveCount(0);
    await request.continue();
    await expect(app.narration).toContainText("columna");
    await expect(page.locator("html")).toHaveAttribute("lang", "es");

    await page.locator(".options > button").click();
    await page.getByRole("combobox").filter({ hasText: "English" }).selectOption("简体中文");
    await expect(app.narration).toContainText("攻击");
    await app.open("n=4&step=2");
    await expect(app.narration).toContainText("攻击");
  });

  test("it works in English if its catalogue does not come, or for a language that is not shipped", async ({
    site,
    page,
  }) => {
    const app = new App(page, site.url);
    await page.route("**/es.po", (route) => route.abort());
    for (const query of ["n=4", "n=4&lang=tlh"]) {
      await app.open(query);
      await expect(app.button("Play")).toBeVisible();
      await expect(app.alert).toHaveCount(0);
    }
  });

  test("the dialog makes an image and a page in the reader's language", async ({ app, page, context }) => {
    await app.open("n=4&step=2");
    await page.locator("[aria-haspopup=dialog]").click();
    const dialog = page.getByRole("dialog");
    await expect(dialog.locator(".snippet pre").first()).toHaveText(/lang="es".*reinas/s);
    await chooseOutput(page, "SVG");
    await expect(dialog.getByRole("img")).toHaveAttribute("alt", /tablero/i);
    await chooseOutput(page, "HTML");
    const [file] = await Promise.all([page.waitForEvent("download"), dialog.locator(".primary").click()]);
    await file.saveAs(test.info().outputPath("saved.html"));
    const saved = await context.newPage();
    await saved.goto(pathToFileURL(test.info().outputPath("saved.html")).href);
    await expect(saved.getByRole("status")).toContainText("columna");
  });
});

test("an English reader fetches no catalogue, and a link cannot name one", async ({ blog, page }) => {
  await new App(page, blog.base).open("n=4&messages=own.po");
  await page.goto(`${blog.base}embed.html?messages=own.po`);
  await page.getByRole("grid").waitFor();
  expect(blog.requests.filter((url) => url.split("?")[0].endsWith(".po"))).toEqual([]);
});

test("a verdict is written again when the language changes", async ({ app, page }) => {
  await app.open("mode=check");
  await app.press("Try a buggy solver’s output");
  await expect(app.narration).toContainText("Of 23 boards");
  await app.press("Options");
  await page.getByRole("combobox", { name: "Page language" }).selectOption("Español");
  await expect(app.narration).toContainText("23 tableros");
});

test("figures follow the post around them, each in its own language", async ({ blog, page }) => {
  const figure = (more) => `<n-queens n="4" step="9" panels="controls narration map tree code" ${more}></n-queens>`;
  await blog.publish(`${figure("")}<div lang="zh-CN">${figure("")}${figure(`lang="es"`)}</div>`);
  await page.locator("n-queens").evaluateAll((all) => Promise.all(all.map(async (figure) => figure.step())));
  const words = (index) => blog.figure(index).element.locator(".app").ariaSnapshot();
  for (const [index, lang, own] of [
    [0, "en", /queen\b/],
    [1, "zh-Hans", /皇后/],
    [2, "es", /reina/],
  ]) {
    await expect(blog.figure(index).element.locator(".app")).toHaveAttribute("lang", lang);
    const text = await words(index);
    expect([/queen\b/, /皇后/, /reina/].filter((word) => word.test(text))).toEqual([own]);
  }
  await page.locator("html").evaluate((html) => html.setAttribute("lang", "es"));
  await expect(blog.figure(0).narration).toContainText("reina");
});

test("an author's catalogue changes our wording and stays text, and a broken one says why", async ({ blog, page }) => {
  await serve(page, "**/own.po", `msgid "Play"\nmsgstr "<b>Go</b>"`);
  await serve(page, "**/broken.po", `msgid "Play"\nmsgstr Go`);
  await blog.publish(`<n-queens lang="es" messages="own.po"></n-queens><n-queens messages="broken.po"></n-queens>`);
  await expect(blog.figure(0).button("<b>Go</b>")).toBeVisible();
  await expect(blog.figure(0).narration).toContainText("reina");
  await expect(blog.figure(1).alert).toContainText("line 2 is not part of a PO file");
  await expect(blog.figure(1).button("Play")).toBeVisible();
});

test("every word on the page comes from the catalogue", async ({ app, page }) => {
  await serve(page, "**/es.po", longerCatalogue());
  // Names of languages, formats and keys, and the program's own names.
  const kept =
    /^(English|Espa|Python|Java(Script)?|Rust|LeetCode|FEN|CSV|Ctrl|Enter|Esc|Tab|solve|rows?|cols?|sums|diffs|print|place|safe|rest)$/;
  const english = new Set();
  for (const query of FIGURES) {
    await app.open(`${query}&lang=es`);
    await page.locator(".options > button").click();
    const texts = await page
      .locator(".app")
      .evaluate((root) =>
        [...root.querySelectorAll("*")].flatMap((element) => [
          ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
          ...["aria-label", "aria-valuetext", "title", "placeholder"].map((name) => element.getAttribute(name)),
        ]),
      );
    for (const word of texts.join(" ").match(/[a-z]{3,}/gi) ?? []) if (!kept.test(word)) english.add(word);
  }
  expect([...english]).toEqual([]);
});

for (const lang of ["es", "zh", "longer"]) {
  test(`in ${lang}, nothing is cut off or scrolls sideways`, async ({ app, page }) => {
    if (lang === "longer") await serve(page, "**/es.po", longerCatalogue());
    for (const query of FIGURES) {
      await app.open(`${query}&lang=${lang === "longer" ? "es" : lang}`);
      for (const width of [320, 1280]) {
        await page.setViewportSize({ width, height: 720 });
        const faults = () =>
          page.locator(".app").evaluate((root) => {
            const overflows = (element) =>
              element.scrollWidth > element.clientWidth + 2 ||
              (element.matches(".sentence, :is(.button, .primary):not(.play)") &&
                element.scrollHeight > element.clientHeight + 4);
            const parts = [
              document.documentElement,
              ...root.querySelectorAll("header, button:not(.play), .sentence, .panel-tabs"),
            ];
            return parts
              .filter((part) => part.clientWidth > 1 && overflows(part))
              .map((part) => part.className || part.tagName);
          });
        await expect.poll(faults, `${width} px, ${query}`).toEqual([]);
      }
    }
  });
}
