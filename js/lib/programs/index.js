// All that the page needs for a reader's program. The build bundles it, and ../programs.js loads it.

export { Editor } from "./editor.js";
export { pack, unpack } from "./link.js";
export { Runner } from "./runner.js";
