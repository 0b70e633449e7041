// A worker inside a sandboxed frame. It has an opaque origin, so it has no storage and cannot reach the page.
/** @import { Files, Runtime } from "./runtimes.js" */
import { Refusal } from "./refusal.js";

/** Once the frame has loaded, its script has this long to answer. A policy that blocks it raises no error here. */
const ANSWER_MS = 3000;
const START_MS = 120_000;

export class Sandbox {
  #frame = document.createElement("iframe");
  #channel = new MessageChannel();
  #ended = new AbortController();

  /** @param {Runtime} runtime */
  constructor(runtime) {
    /** @type {Promise<MessagePort>} The way to the worker, once it takes jobs. */
    this.port = this.#start(runtime);
    // A spare one may fail with nobody waiting for it.
    this.port.catch(() => {});
  }

  /** Removing the frame ends its worker, whatever that is doing. */
  end() {
    this.#ended.abort();
    this.#channel.port1.close();
    this.#frame.remove();
  }

  /**
   * @param {Runtime} runtime
   * @returns {Promise<MessagePort>}
   */
  #start({ script, files }) {
    const frame = this.#frame;
    const { port1, port2 } = this.#channel;
    return new Promise((resolve, reject) => {
      const refuse = () => reject(new Refusal("no-sandbox"));
      let isListening = false;
      frame.onload = () => setTimeout(() => isListening || refuse(), ANSWER_MS);
      setTimeout(refuse, START_MS);

      /** @param {MessageEvent} event */
      const onMessage = ({ source, origin, data }) => {
        if (!source || source !== frame.contentWindow) return;
        if (data !== "listening" || origin !== "null" || isListening) return refuse();
        isListening = true;
        frame.contentWindow?.postMessage(script, "*", [port2]);
        sendFiles(port1, files);
      };
      addEventListener("message", onMessage, { signal: this.#ended.signal });
      port1.onmessage = ({ data }) => {
        if (data.isExposed) return refuse();
        if (data.failure) return reject(new Refusal("not-loaded", data.failure));
        // No program has run yet, so these can be trusted.
        Object.assign(files, data.madeFiles);
        port1.onmessage = null;
        resolve(port1);
      };

      frame.setAttribute("sandbox", "allow-scripts");
      frame.style.setProperty("display", "none", "important");
      frame.src = new URL("./sandbox.html", import.meta.url).href;
      document.body.append(frame);
    });
  }
}

/**
 * Each is copied in a task of its own. Blobs would need no copy, but WebKit cannot read one in a sandbox.
 * @param {MessagePort} port
 * @param {Files} files
 */
async function sendFiles(port, files) {
  for (const [name, bytes] of Object.entries(files)) {
    await new Promise((resolve) => setTimeout(resolve));
    port.postMessage({ [name]: bytes });
  }
  port.postMessage(null);
}
