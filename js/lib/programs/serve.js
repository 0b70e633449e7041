// What the worker of each language does: it takes its files, starts, and then does one job after another.
/** @import { Job } from "./runner.js" */
/** @import { Files } from "./runtimes.js" */

/**
 * @typedef {object} Interpreter
 * @property {(job: Job, post: (entry: string) => void) => unknown} run
 * @property {Files} madeFiles Files that the next worker should be given too.
 */

/**
 * They come one by one, and `null` comes last.
 * @param {MessagePort} port
 * @returns {Promise<Files>}
 */
function filesFrom(port) {
  const files = {};
  return new Promise((resolve) => {
    port.onmessage = ({ data }) => (data ? Object.assign(files, data) : resolve(files));
  });
}

/** @param {(files: Files) => Promise<Interpreter>} start */
export function serve(start) {
  self.onmessage = async ({ ports: [port] }) => {
    self.onmessage = null;
    const fail = (/** @type {unknown} */ error) => port.postMessage({ failure: String(error) });
    // The frame's policy bars every request. A browser that has not passed it on to this worker allows this one.
    const canFetch = await fetch("data:,").then(Boolean, () => false);
    if (canFetch || origin !== "null") return port.postMessage({ isExposed: true });
    try {
      const { run, madeFiles } = await start(await filesFrom(port));
      const runJob = async (/** @type {Job} */ job) => run(job, (entry) => port.postMessage(entry));
      port.onmessage = ({ data }) => runJob(data).catch(fail);
      port.postMessage({ madeFiles }, Object.values(madeFiles));
    } catch (error) {
      fail(error);
    }
  };
}
