// Runs the engine's tasks in a worker or, where no worker may start, in slices on this thread.

import { compile } from "./download.js";
import { causeOf } from "./failure.js";

const GLUE = new URL("./engine.js", import.meta.url).href;
const SLICE_MS = 8;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;
/** @type {string | undefined} */
let workerSource;
/** By the page's policy. A worker that fails for any other reason may start next time. */
let areWorkersBarred = false;
/** @type {Map<EngineWorker, () => void>} Those of every figure on the page, oldest first. Only the first few run. */
const pool = new Map();

function startThoseInTurn() {
  for (const start of [...pool.values()].slice(0, workerCount())) start();
}

/** @param {SecurityPolicyViolationEvent} event */
function noteViolation({ disposition, effectiveDirective, blockedURI }) {
  areWorkersBarred ||=
    disposition === "enforce" && effectiveDirective === "worker-src" && blockedURI.startsWith("blob");
}

/** How many workers are worth having. A large machine keeps a core for the page. */
export function workerCount() {
  const cores = areWorkersBarred ? 1 : (navigator.hardwareConcurrency ?? 1);
  return Math.min(cores > 4 ? cores - 1 : cores, 32);
}

/** Works on one request at a time. */
export class EngineWorker {
  #onMessage;
  #isEnded = false;
  /** @type {Worker | undefined} */
  #worker;
  #started = this.#start();

  /** @param {(reply?: Uint8Array, causeOfCrash?: string) => void} onMessage */
  constructor(onMessage) {
    /** @type {typeof onMessage} */
    this.#onMessage = (...message) => {
      if (!this.#isEnded) onMessage(...message);
    };
  }

  /** @param {Uint8Array} request */
  async post(request) {
    try {
      const module = await this.#started;
      if (this.#isEnded) return;
      if (this.#worker) this.#worker.postMessage(request, [request.buffer]);
      else await this.#runInSlices(module, request);
    } catch (error) {
      this.#onMessage(undefined, causeOf(error));
    }
  }

  end() {
    this.#isEnded = true;
    this.#worker?.terminate();
    pool.delete(this);
    startThoseInTurn();
  }

  async #start() {
    await new Promise((resolve) => {
      pool.set(this, () => resolve(undefined));
      startThoseInTurn();
    });
    compiling ??= compile(new URL("./engine_bg.wasm", import.meta.url));
    const module = await compiling.catch((error) => {
      compiling = undefined;
      throw error;
    });
    if (this.#isEnded || areWorkersBarred) return module;
    try {
      await this.#startWorker(module);
    } catch {
      this.#worker?.terminate();
      this.#worker = undefined;
    }
    return module;
  }

  /** @param {WebAssembly.Module} module */
  async #startWorker(module) {
    // A script on another origin cannot be a worker, but a classic blob worker may import it.
    const script = `importScripts(${JSON.stringify(new URL("./worker.js", import.meta.url))})`;
    workerSource ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    document.addEventListener("securitypolicyviolation", noteViolation);
    const worker = new Worker(workerSource);
    this.#worker = worker;
    // Its errors are ours to handle, and are kept from the host page.
    worker.addEventListener("error", (event) => event.preventDefault());
    await new Promise((resolve, reject) => {
      worker.onmessage = ({ data: isReady }) => (isReady ? resolve(undefined) : reject());
      worker.onerror = reject;
      worker.postMessage({ glue: GLUE, module });
    });
    worker.onmessage = ({ data }) => this.#onMessage(data);
    worker.onerror = () => this.#onMessage(undefined, "the browser’s workers kept stopping");
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {Uint8Array} request
   */
  async #runInSlices(module, request) {
    const engine = await import("./engine.js");
    await engine.default({ module_or_path: module });
    const task = new engine.Task(request);
    for (let isDone = false; !isDone && !this.#isEnded; ) {
      isDone = task.workFor(SLICE_MS);
      this.#onMessage(task.reply());
      await new Promise((resolve) => setTimeout(resolve));
    }
    task.free();
  }
}
