// Notices when the app's wasm has crashed, and says so where its figure was.

import { alertWithReload } from "./failure.js";

export const TRAP_MESSAGE = "The N-Queens figure has stopped, because of a fault in it.";

/**
 * The host page may have wasm of its own. Ours is named by scripts/lib/finish-site.sh.
 * @param {unknown} error
 */
const isOurTrap = (error) => error instanceof WebAssembly.RuntimeError && error.stack?.includes("nqueens::");

/** @type {Promise<void> | undefined} */
let trap;

/** Resolves if the app ever traps. Most calls into it come from the browser, so its errors are seen as the page's. */
export function whenTrapped() {
  trap ??= new Promise((resolve) => {
    addEventListener("error", ({ error }) => isOurTrap(error) && resolve());
    addEventListener("unhandledrejection", ({ reason }) => isOurTrap(reason) && resolve());
  });
  return trap;
}

export const trapNotice = () => alertWithReload(TRAP_MESSAGE, "Reload the page");
