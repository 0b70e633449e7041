import { startWebKit } from "./browsers.js";
import { testMainPaths } from "./main-paths.js";

testMainPaths("WebKit", startWebKit);
