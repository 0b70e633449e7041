/** @import { Bench, Figure } from "./harness.js" */
import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST, listen } from "../tests/site/server.js";
import { quantile } from "./harness.js";

const TYPES = new Map(
  Object.entries({
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
  }),
);

/**
 * A first visit with the processor slowed 4×, over a link of 1.6 Mbit/s with a round trip of 150 ms.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function slow({ browser }) {
  /** @type {Map<string, Buffer>} */
  const gzipped = new Map();
  const site = await listen((request, response) => {
    const path = join(DIST, new URL(request.url ?? "", "file:").pathname);
    const body = gzipped.get(path) ?? gzipSync(readFileSync(path));
    gzipped.set(path, body);
    response.writeHead(200, { "Content-Type": TYPES.get(extname(path)), "Content-Encoding": "gzip" }).end(body);
  });
  const visits = [];
  for (let run = 0; run < 5; run++) visits.push(await visit(browser, `${site.origin}/index.html`));
  site.close();
  const clicks = visits.flatMap((visit) => visit.clicks);
  return [
    {
      name: "Slow phone: until the board is on screen, median of 5",
      value: quantile(
        visits.map((visit) => visit.boardMs),
        0.5,
      ),
      unit: "ms",
      atMost: 1000,
    },
    {
      name: "Slow phone: until the controls work, median of 5",
      value: quantile(
        visits.map((visit) => visit.readyMs),
        0.5,
      ),
      unit: "ms",
      atMost: 2300,
    },
    { name: "Slow phone: layout shift", value: Math.max(...visits.map((visit) => visit.shift)), unit: "", atMost: 0 },
    {
      name: `Slow phone: click to paint, median of ${clicks.length}`,
      value: quantile(clicks, 0.5),
      unit: "ms",
      atMost: 100,
    },
    {
      name: `Slow phone: click to paint, slowest of ${clicks.length}`,
      value: quantile(clicks, 1),
      unit: "ms",
      atMost: 100,
    },
  ];
}

/**
 * @param {Bench["browser"]} browser
 * @param {string} url
 */
async function visit(browser, url) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 200_000,
    uploadThroughput: 100_000,
  });
  await page.goto(url, { waitUntil: "commit" });
  const { readyMs, buttons } = await page.evaluate(async () => {
    const find = (/** @type {string} */ selector) =>
      document.getElementById("app")?.shadowRoot?.querySelector(selector);
    while (!find("[role=grid]")) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const centres = ["Step forward", "Step back", "Next solution"].map((name) =>
      find(`[title="${name}"]`)?.getBoundingClientRect(),
    );
    return { readyMs: performance.now(), buttons: centres.map((box) => [(box?.x ?? 0) + 10, (box?.y ?? 0) + 10]) };
  });
  const observed = await page.evaluateHandle(() => {
    const seen = { shift: 0, clicks: /** @type {number[]} */ ([]) };
    const note = (/** @type {any} */ entry) => {
      if (entry.name === "click") seen.clicks.push(entry.duration);
      else if (entry.entryType === "layout-shift" && !entry.hadRecentInput) seen.shift += entry.value;
    };
    for (const type of ["layout-shift", "event"]) {
      const options = { type, buffered: true, durationThreshold: 16 };
      new PerformanceObserver((list) => list.getEntries().forEach(note)).observe(options);
    }
    return seen;
  });
  const order = [0, 0, 1, 0, 2, 0];
  for (const button of order) {
    await page.mouse.click(buttons[button][0], buttons[button][1]);
    // A reader's pace, which also lets the browser report the click.
    await page.waitForTimeout(400);
  }
  const { shift, clicks } = await observed.jsonValue();
  const boardMs = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
  await page.close();
  // The browser does not report a click that took under 16 ms.
  return { boardMs, readyMs, shift, clicks: order.map((_, nth) => clicks[nth] ?? 16) };
}
