// What the worker of each language does: it starts, and then takes one job after another.
/** @import { Job } from "./runner.js" */

/**
 * @typedef {object} Interpreter
 * @property {(job: Job, post: (entry: string) => void) => unknown} run
 * @property {Record<string, Blob>} [madeFiles] Files that the next worker should be given too.
 */

/** @param {(files: Record<string, Blob>) => Promise<Interpreter>} start */
export function serve(start) {
  self.onmessage = async ({ data: files, ports: [port] }) => {
    self.onmessage = null;
    try {
      // The frame's policy bars every request. A browser that has not passed it on to this worker allows this one.
      const canFetch = await fetch("data:,").then(Boolean, () => false);
      if (canFetch || origin !== "null") return port.postMessage({ isExposed: true });
      const { run, madeFiles } = await start(files);
      port.onmessage = async ({ data: job }) => {
        try {
          await run(job, (entry) => port.postMessage(entry));
        } catch (error) {
          port.postMessage({ failure: String(error) });
        }
      };
      port.postMessage({ madeFiles: madeFiles ?? {} });
    } catch (error) {
      port.postMessage({ failure: String(error) });
    }
  };
}
