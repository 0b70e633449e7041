// What the benchmarks share: a browser on the release site, and the shape of a result.
/** @import { Browser, Page } from "@playwright/test" */

/** @typedef {{ browser: Browser, url: string }} Bench */
/** @typedef {{ name: string, value: number, unit: string, atMost?: number, atLeast?: number }} Figure */

/**
 * Opens the page, and waits until the search's length is known.
 * @param {Bench} bench
 * @param {string} query
 * @returns {Promise<Page>}
 */
export async function openPage({ browser, url }, query) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${url}?${query}`);
  await page.locator("[role=grid], .lane-board").first().waitFor();
  await page.getByText(" of …").waitFor({ state: "detached" });
  return page;
}

export const SOLVER = new URL("../dist/solver.js", import.meta.url).href;

/** The release build's headless solver, ready to use in Node. */
export async function loadSolver() {
  /** @type {typeof import("../js/solver.js")} */
  const solver = await import(SOLVER);
  await solver.default();
  return solver;
}

/**
 * @param {number[]} values
 * @param {number} fraction 0.5 for the median, 1 for the largest.
 */
export function quantile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.round(fraction * (values.length - 1))];
}

/**
 * The wasm memory of the page's newest worker, which only ever grows.
 * @param {Page} page
 */
export async function workerMegabytes(page) {
  const entry = await page
    .locator("script[type=module]")
    .evaluate((/** @type {HTMLScriptElement} */ script) => script.src);
  const measure = async (/** @type {string} */ glue) => (await import(glue)).initSync().memory.buffer.byteLength / 1e6;
  return page.workers()[page.workers().length - 1].evaluate(measure, new URL("engine.js", entry).href);
}

/**
 * An empty page on the site's origin, and a way to weigh all the wasm memory that it comes to have.
 * @param {Bench} bench
 */
export async function openBlank({ browser, url }) {
  const page = await browser.newPage();
  await page.route(`${url}blank`, (route) => route.fulfill({ contentType: "text/html", body: "<body>" }));
  await page.goto(`${url}blank`);
  // The memories are private, so they are caught on the way in.
  const memories = await page.evaluateHandle(() => {
    /** @type {WebAssembly.Memory[]} */
    const caught = [];
    for (const name of ["instantiate", "instantiateStreaming"]) {
      const instantiate = Reflect.get(WebAssembly, name);
      Reflect.set(WebAssembly, name, async (/** @type {unknown[]} */ ...given) => {
        const made = await instantiate(...given);
        caught.push((made.instance ?? made).exports.memory);
        return made;
      });
    }
    return caught;
  });
  return {
    page,
    wasmBytes: () => memories.evaluate((all) => all.reduce((sum, { buffer }) => sum + buffer.byteLength, 0)),
  };
}

/** @param {Buffer} trace */
export function longestTask(trace) {
  /** @type {{ name: string, pid: number, tid: number, dur?: number, tdur?: number, args: { name?: string } }[]} */
  const events = JSON.parse(trace.toString()).traceEvents;
  const mains = events.filter((event) => event.args?.name === "CrRendererMain");
  const tasks = events.filter(
    ({ name, pid, tid }) => name === "RunTask" && mains.some((main) => main.pid === pid && main.tid === tid),
  );
  if (tasks.length === 0) throw new Error("the trace holds no main-thread task");
  return {
    elapsed: Math.max(...tasks.map((task) => task.dur ?? 0)) / 1000,
    processor: Math.max(...tasks.map((task) => task.tdur ?? 0)) / 1000,
  };
}
