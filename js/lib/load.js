// Loads each wasm file once for the whole page, and names the cause if that fails.

/** @typedef {typeof import("./app.js")} App */

/** @type {Promise<App> | undefined} */
let loading;

export function loadApp() {
  loading ??= start().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function start() {
  const [app, module] = await Promise.all([import("./app.js"), compile(new URL("./app_bg.wasm", import.meta.url))]);
  await app.default({ module_or_path: module });
  return app;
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
