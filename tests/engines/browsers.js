// Starts the browsers that Playwright cannot drive, from the paths that scripts/lib/tools.sh exports.
import { createRequire } from "node:module";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";

// Its types are declared under the folder's name, which `import` cannot resolve.
/** @type {typeof import("selenium-webdriver/remote")} */
const { DriverService } = createRequire(import.meta.url)("selenium-webdriver/remote");

/** @typedef {{ driver: import("selenium-webdriver").WebDriver, close: () => Promise<void> }} Browser */

/** @param {string} name */
function pathFrom(name) {
  const path = process.env[name];
  if (!path) throw new Error(`Set ${name} to the program’s path, as scripts/test does.`);
  return path;
}

/** @returns {Promise<Browser>} */
export async function startFirefox() {
  const options = new firefox.Options();
  options.setBinary(pathFrom("FIREFOX")).addArguments("-headless");
  const service = new firefox.ServiceBuilder(pathFrom("GECKODRIVER")).setLoopback(true).build();
  const driver = firefox.Driver.createSession(options, service);
  await driver.getSession();
  return { driver, close: () => driver.quit() };
}

/**
 * WebKitGTK has no headless mode, so this needs a display, such as `xvfb-run` gives.
 * @returns {Promise<Browser>}
 */
export async function startWebKit() {
  const service = new DriverService.Builder(pathFrom("WEBKIT_DRIVER")).setLoopback(true).build();
  try {
    const url = await service.start();
    const driver = await new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser" }).build();
    return { driver, close: () => driver.quit().finally(() => service.kill()) };
  } catch (error) {
    await service.kill();
    throw error;
  }
}
