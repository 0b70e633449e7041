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
 * @param {AbortSignal} [signal]
 */
export async function download(url, signal) {
  // A failed fetch does not say why.
  const response = await fetch(url, { signal }).catch(() => {
    throw new Error(
      `${url} could not be reached. The connection may be down, the file may be missing, ` +
        "its host may need to send the CORS header Access-Control-Allow-Origin, " +
        `or the page's Content Security Policy may need ${url.origin} in connect-src`,
    );
  });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${url}`, { cause: response.status });
  return response;
}
