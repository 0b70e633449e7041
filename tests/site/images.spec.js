import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

async function download(app, button) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.press(button)]);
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
  const svg = await download(app, "Still SVG");
  expect(svg.toString()).toContain("b2 is safe, so a queen goes there.");
  expect(await queensShown(await showInImg(context, svg))).toBe("a4 d3 b2");
});

test("an animated SVG plays its range in an <img>, and stays on the last step", async ({ app, context, page }) => {
  await openDialog(app, "n=4&from=22&to=31&speed=6");
  for (const name of ["Captions", "Repeat"]) await page.getByRole("switch", { name }).click();
  const svg = await download(app, "Animated SVG");
  expect(svg.toString()).not.toContain("is safe");
  const viewer = await showInImg(context, svg);
  await expect.poll(() => queensShown(viewer)).toBe("b4 d3 a2 c1");
});

test("the whole 4-queens search is a GIF of at most 350 KB, with every step", async ({ app, page }) => {
  test.slow();
  await openDialog(app, "n=4");
  const gif = await download(app, "Animated GIF");
  expect(gif.length).toBeLessThanOrEqual(350_000);
  await page.evaluate(defineQueensIn);
  const decoded = await page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
    const frames = [];
    for (const frameIndex of [0, 4, 31, 48]) {
      const { image } = await decoder.decode({ frameIndex });
      frames.push([queensIn(image), image.duration / 1000]);
      image.close();
    }
    return { frameCount, repetitionCount, frames };
  }, gif.toString("base64"));
  const frames = [
    ["", 500],
    ["a4 c3", 500],
    ["b4 d3 a2 c1", 1700],
    ["c4 a3 d2 b1", 1700],
  ];
  expect(decoded).toEqual({ frameCount: 79, repetitionCount: Infinity, frames });
});

test("a range too long is refused with the limit, and a GIF can be stopped", async ({ app, page }) => {
  await openDialog(app, "n=8");
  await app.press("Animated GIF");
  await expect(app.alert).toContainText(/at most 500 frames.*before step 500/);
  await expect(app.alert).toBeInViewport({ ratio: 0.9 });
  await page.getByRole("textbox", { name: "To step" }).fill("499");
  await app.press("Animated GIF");
  const status = page.getByRole("dialog").getByRole("status");
  await expect(status).toContainText(/Drawing frame \d+ of 500/);
  await app.press("Stop");
  await expect(status).toHaveText("Stopped.");
});
