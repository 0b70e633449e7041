// No part of the page lies over another, or off its side, in any mode at any size.
import { expect, test } from "./fixtures.js";

const SIZES = ["320x553", "360x740", "600x800", "768x1024", "1280x720"];
const ALL_PANELS = "panels=controls+narration+stats+map+solutions+tree+code";
const CHAPTERS = ["rules", "dead-end", "eight-queens", "code&scene=3", "code&scene=9", "recursion", "write", "cost"];
const STATES = [
  "step=982",
  `step=982&${ALL_PANELS}`,
  "step=9&practice",
  ...CHAPTERS.map((chapter) => `mode=walkthrough&chapter=${chapter}`),
  "mode=walkthrough&chapter=backtracking&panels=controls+narration+map+tree",
  "mode=walkthrough&from=9&to=21",
  "n=6&story=step%3D1|One%0Astep%3D4|Two",
  "mode=play&queens=a1",
  "mode=solutions&solution=3",
  "mode=compare&n=5",
  "mode=compare&method=forward-checking&step=5",
  `mode=compare&method=forward-checking&step=5&${ALL_PANELS}`,
  "mode=compare&method=hill-climbing&step=1",
  "mode=check",
  "mode=check&input=javascript",
];

/** Runs in the page. */
async function misplacedParts(app) {
  // The map and the lists take a frame to follow the window.
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const selector = `.board, .domains, .narration-head, .sentence, .transport, .chapters, .buttons, .panel-tabs, .map,
    .setup, .stats, .gallery, .tree, .program, .variables, .code-choices, .editor, .opened, .cost, .repairing, .lane`;
  const parts = [...app.querySelectorAll(selector)]
    .map((part) => ({ part, box: part.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 1 && box.height > 1);
  // A list's margins reach this far under its neighbours.
  const slack = 6;
  const faults = [];
  for (const [index, { part, box }] of parts.entries()) {
    if (box.left < -1 || box.right > innerWidth + 1) faults.push(`${part.className} is off the side`);
    for (const other of parts.slice(index + 1)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > slack && down > slack && !part.contains(other.part)) {
        faults.push(`${part.className} is under ${other.part.className}`);
      }
    }
  }
  return parts.length < 2 ? ["nothing is drawn"] : faults;
}

for (const file of ["index.html", "embed.html"]) {
  test(`in ${file}, each part has a place of its own`, async ({ site, page }) => {
    const faults = [];
    for (const state of STATES) {
      await page.goto(`${site.url}${file}?${state}`);
      await page.locator(".narration").waitFor();
      for (const size of SIZES) {
        const [width, height] = size.split("x").map(Number);
        await page.setViewportSize({ width, height });
        const found = await page.locator(".app").evaluate(misplacedParts);
        faults.push(...found.map((fault) => `${state} at ${size}: ${fault}`));
      }
    }
    expect(faults).toEqual([]);
  });
}
