// All that the page needs for a reader's program. The build bundles it, and ../programs.js loads it.

import { Editor } from "./editor.js";
import { Runner } from "./runner.js";

export { pack, unpack } from "./link.js";

/** @param {ConstructorParameters<typeof Editor>} given */
export const editor = (...given) => new Editor(...given);

/** @param {ConstructorParameters<typeof Runner>} given */
export const runner = (...given) => new Runner(...given);
