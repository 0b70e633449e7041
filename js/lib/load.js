// Loads each wasm file once for the whole page, and names the cause if that fails.

/** @typedef {typeof import("./app.js")} Bundle */

const APP = { glue: () => import("./app.js"), wasm: new URL("./app_bg.wasm", import.meta.url) };
const PLAY = { glue: () => import("./play.js"), wasm: new URL("./play_bg.wasm", import.meta.url) };
const LAB = { glue: () => import("./lab.js"), wasm: new URL("./lab_bg.wasm", import.meta.url) };
const FILES_BY_MODE = new Map(Object.entries({ play: PLAY, solutions: PLAY, compare: LAB, check: LAB }));

/** @type {Map<object, Promise<Bundle>>} */
const loading = new Map();

/**
 * Loads the file that serves the mode which a query string names.
 * @param {string} query
 */
export function loadBundle(query) {
  const plain = new URLSearchParams(query.toLowerCase());
  const mode = [...plain].findLast(([name]) => name.trim() === "mode")?.[1].trim() ?? "";
  const files = FILES_BY_MODE.get(mode) ?? APP;
  const bundle = loading.get(files) ?? start(files);
  loading.set(files, bundle);
  bundle.catch(() => loading.delete(files));
  return bundle;
}

/** @param {typeof APP | typeof PLAY | typeof LAB} files */
async function start({ glue, wasm }) {
  const [bundle, module] = await Promise.all([glue(), compile(wasm)]);
  await bundle.default({ module_or_path: module });
  return /** @type {Bundle} */ (bundle);
}

/** @param {URL} url */
export async function compile(url) {
  const response = await download(url);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${url}`);
  try {
    // From bytes, the wasm loads whatever MIME type the server gives it.
    const isStreamable = response.headers.get("content-type") === "application/wasm";
    return await (isStreamable
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer()));
  } catch (error) {
    const isBarred = /Content.Security.Policy|CSP|unsafe-eval/i.test(String(error));
    throw new Error(
      isBarred
        ? "the page's Content Security Policy needs 'wasm-unsafe-eval' in script-src"
        : `${url} did not run as WebAssembly (${error})`,
    );
  }
}

/**
 * A failed fetch does not say why, so the cause is found by elimination.
 * @param {URL} url
 */
async function download(url) {
  let isBarred = false;
  const listening = new AbortController();
  const notice = (/** @type {SecurityPolicyViolationEvent} */ event) => {
    isBarred ||= event.disposition === "enforce" && event.blockedURI.startsWith(url.origin);
  };
  document.addEventListener("securitypolicyviolation", notice, { signal: listening.signal });
  try {
    return await fetch(url);
  } catch {
    const isReachable = await fetch(url, { method: "HEAD", mode: "no-cors" }).then(Boolean, () => false);
    // The violation is reported in a task of its own.
    await new Promise((resolve) => setTimeout(resolve));
    if (isBarred) throw new Error(`the page's Content Security Policy needs ${url.origin} in connect-src`);
    if (isReachable) throw new Error(`${url.origin} must send the CORS header Access-Control-Allow-Origin`);
    throw new Error(`${url} could not be reached`);
  } finally {
    listening.abort();
  }
}
