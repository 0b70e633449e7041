/** @import { Bench, Figure } from "./harness.js" */
import { openBlank } from "./harness.js";

const [WARM_UP_MS, SOAK_MS, PAUSE_MS] = [30_000, 150_000, 10_000];
const FIGURES = [
  `n="4" speed="6"`,
  `n="5" speed="30" panels="controls narration solutions"`,
  `n="6" speed="100" panels="controls tree"`,
  `n="4" speed="3" panels="code"`,
  `n="8" from="900" to="982" speed="12"`,
  `n="4" from="1" to="9" panels="none"`,
  `n="7" speed="max"`,
  `mode="walkthrough" speed="12"`,
  `mode="compare" n="5" speed="30"`,
  `mode="compare" method="min-conflicts" speed="6"`,
];

/**
 * Ten looping figures, all in view, for three minutes. Then all are paused.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function soak(bench) {
  const { page, wasmBytes } = await openBlank(bench);
  await page.setViewportSize({ width: 1600, height: 1400 });
  const figures = FIGURES.map(
    (settings) => `<n-queens ${settings} loop autoplay style="float:left;width:20%;height:50vh"></n-queens>`,
  );
  await page.evaluate((html) => Object.assign(document.body, { innerHTML: html }) && null, figures.join(""));
  await page.addScriptTag({ type: "module", url: `${bench.url}n-queens.js` });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const metrics = async () =>
    Object.fromEntries((await devtools.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  const weigh = async (/** @type {number} */ afterMs) => {
    await page.waitForTimeout(afterMs);
    await devtools.send("HeapProfiler.collectGarbage");
    return { heap: (await metrics()).JSHeapUsedSize, wasm: await wasmBytes() };
  };
  const [early, late] = [await weigh(WARM_UP_MS), await weigh(SOAK_MS)];

  await page.evaluate(() => Promise.all([...document.querySelectorAll("n-queens")].map((figure) => figure.pause())));
  await page.waitForTimeout(2000);
  const before = await metrics();
  await page.waitForTimeout(PAUSE_MS);
  const after = await metrics();
  await page.close();
  return [
    { name: "Soak: wasm memory at 3 minutes over 30 seconds", value: late.wasm / early.wasm, unit: "×" },
    { name: "Soak: JavaScript heap, the same", value: late.heap / early.heap, unit: "×" },
    {
      name: "Soak: script time in 10 paused seconds",
      value: (after.ScriptDuration - before.ScriptDuration) * 1000,
      unit: "ms",
      atMost: 0,
    },
  ];
}
