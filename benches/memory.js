/** @import { Bench, Figure } from "./harness.js" */

/**
 * The size of the wasm memory after much work, over the same after little.
 * @param {Bench} bench
 * @returns {Promise<Figure[]>}
 */
export async function memory({ browser, url }) {
  const figures = [];
  const jobs = [
    { name: "`Search` memory, 2,000,000 steps over 1,000", work: search, amounts: [1000, 2_000_000] },
    { name: "`<n-queens>` memory, after 200 more mounts than 10", work: mount, amounts: [10, 200] },
  ];
  for (const { name, work, amounts } of jobs) {
    const page = await browser.newPage();
    await page.route(`${url}blank`, (route) => route.fulfill({ contentType: "text/html", body: "<body>" }));
    await page.goto(`${url}blank`);
    const bytes = await page.evaluateHandle(watchMemory);
    const sizes = [];
    for (const amount of amounts) {
      await page.evaluate(work, { url, amount });
      sizes.push(await bytes.evaluate((read) => read()));
    }
    figures.push({ name, value: sizes[1] / sizes[0], unit: "×", atMost: 1 });
    await page.close();
  }
  return figures;
}

/** The memory is private, so it is caught on the way in. */
function watchMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  let bytes = () => NaN;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given);
    bytes = () => /** @type {WebAssembly.Memory} */ (made.instance.exports.memory).buffer.byteLength;
    return made;
  };
  return () => bytes();
}

/** @param {{ url: string, amount: number }} job */
async function search({ url, amount }) {
  /** @type {typeof import("../js/solver.js")} */
  const { default: init, Search } = await import(`${url}solver.js`);
  await init();
  const search = new Search(16);
  while (search.position < amount) search.step();
}

/** @param {{ url: string, amount: number }} job */
async function mount({ url, amount }) {
  await import(`${url}n-queens.js`);
  for (let cycle = 0; cycle < amount; cycle++) {
    document.body.innerHTML = `<n-queens step="982" autoplay panels="controls narration solutions"></n-queens>`;
    await document.querySelector("n-queens")?.ready;
    await new Promise(requestAnimationFrame);
  }
}
