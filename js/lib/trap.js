// Notices when a wasm file has crashed, and says so where its figure was.

/** @import { Bundle } from "./load.js" */

export const TRAP_MESSAGE = "The N-Queens figure has stopped, because of a fault in it.";

/** @type {Map<Bundle, Promise<void>>} */
const traps = new Map();

/**
 * Resolves if the bundle ever traps. Most calls into it come from the browser, so its errors can only be
 * overheard among the host page's. Its own leave its stack wound up, which tells them apart.
 * @param {Bundle} bundle
 */
export function trapOf(bundle) {
  const trap =
    traps.get(bundle) ??
    new Promise((resolve) => {
      const atRest = bundle.stackMark();
      // In a task of its own, no call into the bundle is under way.
      const look = () => setTimeout(() => bundle.stackMark() !== atRest && resolve(undefined));
      addEventListener("error", look);
      addEventListener("unhandledrejection", look);
    });
  traps.set(bundle, trap);
  return trap;
}

export function trapNotice() {
  const button = Object.assign(document.createElement("button"), { textContent: "Reload the page" });
  button.addEventListener("click", () => location.reload());
  const notice = Object.assign(document.createElement("p"), { role: "alert" });
  notice.append(`${TRAP_MESSAGE} `, button);
  return notice;
}
