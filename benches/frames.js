/** @import { Bench, Figure } from "./harness.js" */
import { openPage } from "./harness.js";

/**
 * Animation frames over three seconds of playback, with the map and one panel; the worst of the three panels.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function frames(bench) {
  const figures = [];
  for (const speed of [6, 30, 1000, 100_000, "max", "auto"]) {
    const rates = [];
    for (const panel of ["solutions", "tree", "code"]) {
      // The quickest speeds need a search that lasts.
      const board = speed === "max" ? "n=16" : speed === 100_000 ? "n=12" : speed === "auto" ? "step=300" : "n=8";
      const page = await openPage(bench, `${board}&speed=${speed}&autoplay&panels=controls+narration+map+${panel}`);
      rates.push(Math.round(await page.evaluate(countFrames)));
      await page.close();
    }
    figures.push({
      name: `Frames with the map and a panel, \`speed=${speed}\``,
      value: Math.min(...rates),
      unit: "/s",
      atLeast: 60,
    });
  }
  return figures;
}

async function countFrames() {
  const start = await new Promise(requestAnimationFrame);
  let [now, count] = [start, 0];
  for (; now - start < 3000; count++) now = await new Promise(requestAnimationFrame);
  return (1000 * count) / (now - start);
}
