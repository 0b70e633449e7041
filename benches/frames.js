/** @import { Bench, Figure } from "./harness.js" */
import { openPage } from "./harness.js";

/**
 * Animation frames over four seconds of playback, with every panel open.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function frames(bench) {
  const figures = [];
  for (const speed of [6, 30, 1000]) {
    const page = await openPage(bench, `speed=${speed}&autoplay&panels=controls+narration+stats+solutions+tree+code`);
    const value = Math.round(await page.evaluate(countFrames));
    figures.push({
      name: `Frames at n = 8 with tree and code, ${speed} steps a second`,
      value,
      unit: "/s",
      atLeast: 60,
    });
    await page.close();
  }
  return figures;
}

async function countFrames() {
  const start = await new Promise(requestAnimationFrame);
  let [now, count] = [start, 0];
  for (; now - start < 4000; count++) now = await new Promise(requestAnimationFrame);
  return (1000 * count) / (now - start);
}
