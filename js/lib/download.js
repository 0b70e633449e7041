// Fetches and compiles a wasm file, and names the cause if that fails.

/** A download is given up when nothing has come for this long. */
const STALL_MS = 20_000;

/** @param {URL} url */
export async function compile(url) {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  const notice = new TransformStream({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALL_MS);
      stream.enqueue(chunk);
    },
  });
  try {
    const response = await download(url, stall.signal);
    // In a response of our own, the wasm loads whatever MIME type the server gives it.
    const wasm = new Response(response.body?.pipeThrough(notice), { headers: { "content-type": "application/wasm" } });
    return await WebAssembly.compileStreaming(wasm).catch((error) => {
      throw new Error(whyNotCompiled(url, error));
    });
  } catch (error) {
    throw stall.signal.aborted ? new Error(`the download of ${url} stalled`) : error;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {URL} url
 * @param {unknown} error
 */
function whyNotCompiled(url, error) {
  if (/Content.Security.Policy|CSP|unsafe-eval/i.test(String(error))) {
    return "the page's Content Security Policy needs 'wasm-unsafe-eval' in script-src";
  }
  return error instanceof WebAssembly.CompileError
    ? `${url} did not run as WebAssembly (${error})`
    : `the download of ${url} broke off`;
}

/**
 * @param {URL} url
 * @param {AbortSignal} signal
 */
export async function download(url, signal) {
  const response = await reach(url, signal);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${url}`);
  return response;
}

/**
 * A failed fetch does not say why, so the cause is found by elimination.
 * @param {URL} url
 * @param {AbortSignal} signal
 */
async function reach(url, signal) {
  let isBarred = false;
  const listening = new AbortController();
  const notice = (/** @type {SecurityPolicyViolationEvent} */ event) => {
    isBarred ||= event.disposition === "enforce" && event.blockedURI.startsWith(url.origin);
  };
  document.addEventListener("securitypolicyviolation", notice, { signal: listening.signal });
  try {
    return await fetch(url, { signal });
  } catch {
    const isReachable = await fetch(url, { method: "HEAD", mode: "no-cors", signal }).then(Boolean, () => false);
    // The violation is reported in a task of its own.
    await new Promise((resolve) => setTimeout(resolve));
    if (isBarred) throw new Error(`the page's Content Security Policy needs ${url.origin} in connect-src`);
    // A 404 without the header looks the same as a file without it.
    if (isReachable)
      throw new Error(`${url} is missing, or its host must send the CORS header Access-Control-Allow-Origin`);
    throw new Error(`${url} could not be reached`);
  } finally {
    listening.abort();
  }
}
