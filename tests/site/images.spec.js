import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chooseKind, chooseOutput, unfold } from "./dialog.js";
import { App, expect, test } from "./fixtures.js";

async function download(app, format) {
  await chooseOutput(app.page, format);
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.press("Download")]);
  return readFileSync(await file.path());
}

async function openDialog(app, query) {
  await app.open(query);
  await app.press("Embed");
}

/** Runs in the page: the squares of a 4×4 image that have a standing queen's dark body in their middle. */
function defineQueensIn() {
  window.queensIn = (image) => {
    const pen = new OffscreenCanvas(480, 480).getContext("2d");
    const scale = 480 / (image.displayWidth ?? image.width);
    pen.scale(scale, scale);
    pen.drawImage(image, 0, 0);
    const squares = [...Array(16).keys()].map((index) => [index >> 2, index & 3]);
    const isDark = ([row, col]) => pen.getImageData(86 + col * 108, 78 + row * 108, 1, 1).data[0] < 60;
    const name = ([row, col]) => "abcd"[col] + (4 - row);
    return squares.filter(isDark).map(name).join(" ");
  };
}

/** What an <img> shows now, from a screenshot: drawing the element itself would give its first frame. */
async function queensShown(page) {
  const png = await page.locator("img").screenshot();
  const read = async (bytes) => queensIn(await createImageBitmap(new Blob([new Uint8Array(bytes)])));
  return page.evaluate(read, [...png]);
}

async function showInImg(context, svg) {
  const page = await context.newPage();
  await page.setContent(`<img src="data:image/svg+xml;base64,${svg.toString("base64")}">`);
  await page.evaluate(defineQueensIn);
  return page;
}

test("a still SVG shows its step in an <img>", async ({ app, context }) => {
  await openDialog(app, "n=4&step=12");
  const svg = await download(app, "SVG");
  expect(svg.toString()).toContain("b2 is safe, so a queen goes there.");
  expect(await queensShown(await showInImg(context, svg))).toBe("a4 d3 b2");
});

test("an animated SVG plays its range in an <img>, and stays on the last step", async ({ app, context, page }) => {
  await openDialog(app, "n=4&from=22&to=31&speed=6");
  await unfold(page);
  await page.getByRole("switch", { name: "Narration" }).click();
  const svg = await download(app, "SVG");
  expect(svg.toString()).not.toContain("is safe");
  const viewer = await showInImg(context, svg);
  await expect.poll(() => queensShown(viewer)).toBe("b4 d3 a2 c1");
});

test("the whole 4-queens search is a GIF of at most 700 KB, with every step", async ({ app, page }) => {
  test.slow();
  await openDialog(app, "n=4");
  const gif = await download(app, "GIF");
  expect(gif.length).toBeLessThanOrEqual(700_000);
  await page.evaluate(defineQueensIn);
  const decoded = await page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
    const steps = [];
    for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      // The short frames are those in which a queen slides.
      if (image.duration > 100_000) steps.push(queensIn(image));
      image.close();
    }
    return { slides: frameCount > steps.length, repetitionCount, steps };
  }, gif.toString("base64"));
  expect(decoded).toMatchObject({ slides: true, repetitionCount: Infinity, steps: { length: 79 } });
  expect([0, 4, 31, 48].map((step) => decoded.steps[step])).toEqual(["", "a4 c3", "b4 d3 a2 c1", "c4 a3 d2 b1"]);
});

test("a PNG has the chosen width", async ({ app, page }) => {
  await openDialog(app, "n=4&step=12");
  await chooseOutput(page, "PNG");
  await page.getByRole("textbox", { name: "Width" }).fill("1200");
  const png = await download(app, "PNG");
  await page.evaluate(defineQueensIn);
  const read = async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    return [image.width, queensIn(image)];
  };
  expect(await page.evaluate(read, [...png])).toEqual([1200, "a4 d3 b2"]);
});

test("a refused range gives no image, and a GIF can be stopped", async ({ app, page }) => {
  await openDialog(app, "n=8");
  await chooseOutput(page, "GIF");
  await unfold(page);
  await page.getByRole("textbox", { name: "To step" }).fill("900");
  await expect(app.alert).toContainText(/at most 500 frames.*before step 500/);
  await expect(app.alert).toBeInViewport({ ratio: 0.9 });
  await page.getByRole("textbox", { name: "From step" }).fill("20");
  await page.getByRole("textbox", { name: "To step" }).fill("9");
  await expect(app.button("Download")).toBeDisabled();
  await page.getByRole("textbox", { name: "To step" }).fill("499");
  await app.press("Download");
  const status = page.getByRole("dialog").getByRole("status");
  await expect(status).toContainText(/Drawing: \d+%/);
  await app.press("Stop");
  await expect(status).toHaveText("Stopped.");
});

const FIGURES = [
  "n=4&step=60&autoplay&speed=6",
  "mode=walkthrough&chapter=all-solutions&from=9&to=21",
  "mode=walkthrough&chapter=code&scene=9",
  "mode=play&n=5&queens=a1+b2&theme=print&highlight=c+3&arrows=a1-c2&text=e5:It's&caption=-+%22Two%22+$HOME",
  "n=6&step=40&panels=narration+code&test=sets&order=columns&numbers=sum",
  "n=5&view=tree&step=50&rejected&depth=2",
  "n=6&view=map&from=10&to=300&step=99",
  "n=4&view=strip&to=9&labels=one-based",
  "view=gallery&queens=b4",
];

test("the download, the preview and the command are one image, and it shows what the live figure does", async ({
  app,
  page,
}) => {
  test.slow();
  const env = { PATH: `${fileURLToPath(new URL("../../target/debug", import.meta.url))}:${process.env.PATH}` };
  const ready = ["Walkthrough", "Tree", "Map", "Filmstrip", "Gallery", "Diagram"].map((name) => ["n=8", name]);
  for (const [query, name] of [...FIGURES.map((query) => [query]), ...ready]) {
    await openDialog(app, query);
    const dialog = page.getByRole("dialog");
    if (name) await chooseKind(page, name);
    const live = new App(page, "", page.frameLocator("iframe"));
    const view = live.root.locator(".drawing svg");
    await view.or(live.root.getByRole("grid").first()).waitFor();
    const shown = (await view.count())
      ? await view.getAttribute("aria-label")
      : await live.root
          .getByRole("grid")
          .first()
          .evaluate((grid) =>
            new Intl.ListFormat("en-GB").format(
              [...grid.querySelectorAll('[aria-label*=", queen"]')].map(
                ({ ariaLabel }) => ariaLabel.match(/\(\d+,\s\d+\)/)?.[0] ?? ariaLabel.split(",")[0],
              ),
            ),
          );

    const svg = (await download(app, "SVG")).toString();
    const image = dialog.getByRole("img");
    await expect(image).toBeInViewport({ ratio: 0.99 });
    await expect(app.button("Download")).toBeInViewport({ ratio: 0.99 });
    expect(await image.getAttribute("alt"), query).toContain(shown || "An empty");
    expect(await image.evaluate(async ({ src }) => (await fetch(src)).text()), query).toBe(svg);
    const command = await dialog.getByRole("textbox", { name: "Command" }).textContent();
    await page.evaluate(() => localStorage.clear());
    expect(execSync(command.replace(/\S+$/, "-"), { env }).toString(), command).toBe(svg);
  }
});

test("a frame keeps to the 4096 × 4096 pixels that every canvas can hold", async ({ app, page }) => {
  await openDialog(app, "n=4&step=12");
  await chooseOutput(page, "PNG");
  const width = page.getByRole("textbox", { name: "Width in pixels" });
  // The sentence under the board makes it taller than it is wide.
  await width.fill("4000");
  await expect(app.alert).toContainText("too many pixels");
  await expect(app.button("Download")).toBeDisabled();
  await width.fill("3000");
  await expect(page.getByRole("dialog")).toContainText(/3000 × \d+ pixels/);
});
