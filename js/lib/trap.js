// Notices when the app's wasm has crashed, and says so where its figure was.

/** @import { App } from "./load.js" */

import { alertWithReload } from "./failure.js";

export const TRAP_MESSAGE = "The N-Queens figure has stopped, because of a fault in it.";

/** @type {Promise<void> | undefined} */
let trap;

/**
 * Resolves if the app ever traps. Most calls into it come from the browser, so its errors can only be
 * seen among the host page's. Its own leave its stack pointer moved, which tells them apart.
 * @param {App} app
 */
export function trapOf(app) {
  trap ??= new Promise((resolve) => {
    const betweenCalls = app.stackMark();
    // In a task of its own, no call into the app is under way.
    const look = () => setTimeout(() => app.stackMark() !== betweenCalls && resolve(undefined));
    addEventListener("error", look);
    addEventListener("unhandledrejection", look);
  });

  return trap;
}

export const trapNotice = () => alertWithReload(TRAP_MESSAGE, "Reload the page");
