import { startFirefox } from "./browsers.js";
import { testMainPaths } from "./main-paths.js";

testMainPaths("Firefox", startFirefox);
