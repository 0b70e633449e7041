/** @import { Bench, Figure } from "./harness.js" */
import { openPage } from "./harness.js";

/** Each speed, with a search that lasts at it. */
const PLAYED = [
  ["6", "n=8"],
  ["30", "n=8"],
  ["1000", "n=8"],
  ["auto", "step=300"],
  ["100000", "n=12"],
  ["100000", "n=12&method=forward-checking"],
  ["max", "n=16"],
];

/**
 * Animation frames over three seconds of playback, with the map and one panel; the worst of the three panels.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function frames(bench) {
  const figures = [];
  for (const [speed, board] of PLAYED) {
    const rates = [];
    for (const panel of ["solutions", "tree", "code"]) {
      const page = await openPage(bench, `${board}&speed=${speed}&autoplay&panels=controls+narration+map+${panel}`);
      rates.push(Math.round(await page.evaluate(countFrames)));
      await page.close();
    }
    const name = `Frames with the map and a panel, \`${board}&speed=${speed}\``;
    figures.push({ name, value: Math.min(...rates), unit: "/s", atLeast: 60 });
  }
  return figures;
}

async function countFrames() {
  const start = await new Promise(requestAnimationFrame);
  let [now, count] = [start, 0];
  for (; now - start < 3000; count++) now = await new Promise(requestAnimationFrame);
  return (1000 * count) / (now - start);
}
