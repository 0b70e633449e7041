// Loads the app once for the whole page. Its scripts are imported statically, so that they all arrive or none does.

import * as app from "./app.js";
import { compile } from "./download.js";

/** @typedef {typeof app} App */

/** @type {Promise<App> | undefined} */
let loading;

export function loadApp() {
  loading ??= start().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function start() {
  const isSupported =
    "adoptedStyleSheets" in document && CSS.supports("color:color-mix(in srgb,red,red)") && CSS.supports("width:1cqw");
  if (!isSupported) throw new Error("this browser is too old. It needs Chrome 111, Firefox 115 or Safari 16.4");
  await app.default({ module_or_path: await compile(new URL("./app_bg.wasm", import.meta.url)) });
  return app;
}
