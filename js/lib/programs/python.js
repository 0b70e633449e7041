// The worker that runs Python. It has no network, so it is handed Pyodide's files.
/** @import { Files } from "./runtimes.js" */
import entry from "./python/entry.py";
import instrument from "./python/instrument.py";
import session from "./python/session.py";
import state from "./python/state.py";
import terminal from "./python/terminal.py";
import tracer from "./python/tracer.py";
import { serve } from "./serve.js";

const FOLDER = "https://python.invalid/";

/** @param {ArrayBuffer} script */
const importBytes = (script) => import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(script))}`);

serve(async (files) => {
  Object.assign(globalThis, {
    fetch: async (/** @type {URL | string} */ address) =>
      new Response(files[String(address).replace(FOLDER, "")], { headers: { "content-type": "application/wasm" } }),
  });
  const { loadPyodide } = await importBytes(files["pyodide.mjs"]);
  const python = await loadPyodide({
    indexURL: FOLDER,
    createPyodideModule: (await importBytes(files["pyodide.asm.mjs"])).default,
    // Sets of strings keep one order, so that a second run takes the same way as the first.
    env: { PYTHONHASHSEED: "0" },
    // Starting from a copy of a fresh interpreter's memory takes a fraction of the time.
    ...(files.snapshot ? { _loadSnapshot: files.snapshot } : { _makeSnapshot: true }),
  });
  /** @type {Files} */
  const madeFiles = {};
  if (!files.snapshot) {
    for (const [name, text] of Object.entries({ entry, instrument, session, state, terminal, tracer })) {
      python.FS.writeFile(`${name}.py`, text);
    }
    python.runPython("import session");
    madeFiles.snapshot = python.makeMemorySnapshot().buffer;
  }
  const { run } = python.pyimport("session");
  return { run: (job, post) => run(JSON.stringify(job), post), madeFiles };
});
