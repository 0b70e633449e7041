// Downloads what each language's worker needs, once for the whole page.

import { download } from "../download.js";
import { causeOf } from "../failure.js";
import { Refusal } from "./refusal.js";

/** @typedef {"python" | "javascript"} Language */
/** @typedef {Record<string, ArrayBuffer>} Files */
/** @typedef {{ script: string, files: Files }} Runtime */

// Each address is written out, so that a bundler finds the file.
const SCRIPTS = {
  python: new URL("./python.js.txt", import.meta.url),
  javascript: new URL("./javascript.js", import.meta.url),
};
const PYTHON_FILES = {
  "pyodide.mjs": new URL("../../python/pyodide.mjs.txt", import.meta.url),
  "pyodide.asm.mjs": new URL("../../python/pyodide.asm.mjs.txt", import.meta.url),
  "pyodide.asm.wasm": new URL("../../python/pyodide.asm.wasm", import.meta.url),
  "pyodide-lock.json": new URL("../../python/pyodide-lock.json", import.meta.url),
  "python_stdlib.zip": new URL("../../python/python_stdlib.zip", import.meta.url),
};
/** Roughly, for the progress bar. A server that compresses them does not tell their size. */
const PYTHON_BYTES = 13_500_000;

/** @type {Map<Language, Promise<Runtime>>} */
const runtimes = new Map();
let pythonBytes = 0;

/**
 * How much of a language's download has come, from 0 to 1.
 * @param {Language} language
 */
export const progressOf = (language) => (language === "python" ? Math.min(pythonBytes / PYTHON_BYTES, 1) : 0);

/** @param {Language} language */
export function loadRuntime(language) {
  const runtime =
    runtimes.get(language) ??
    fetchRuntime(language).catch((error) => {
      runtimes.delete(language);
      throw error instanceof Refusal ? error : new Refusal("not-loaded", causeOf(error));
    });
  runtimes.set(language, runtime);
  return runtime;
}

/**
 * @param {Language} language
 * @returns {Promise<Runtime>}
 */
async function fetchRuntime(language) {
  const script = await (await download(SCRIPTS[language])).text();
  if (language !== "python") return { script, files: {} };
  pythonBytes = 0;
  const files = Object.entries(PYTHON_FILES).map(async ([name, url]) => [name, await fetchPythonFile(url)]);
  return { script, files: Object.fromEntries(await Promise.all(files)) };
}

/** @param {URL} url */
async function fetchPythonFile(url) {
  const response = await download(url).catch((error) => {
    throw error.cause === 404 ? new Refusal("no-python") : error;
  });
  // Some hosts answer for a missing file with a page.
  if (response.headers.get("content-type")?.startsWith("text/html")) throw new Refusal("no-python");
  const counter = new TransformStream({
    transform(chunk, stream) {
      pythonBytes += chunk.length;
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
}
