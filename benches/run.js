// Runs the benchmarks, and prints each figure with its ratio to its target.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { serveSite } from "../tests/site/server.js";
import { checking } from "./checking.js";
import { completion } from "./completion.js";
import { count } from "./count.js";
import { download } from "./download.js";
import { firefox } from "./firefox.js";
import { frames } from "./frames.js";
import { lookUp } from "./look-up.js";
import { memory } from "./memory.js";
import { million } from "./million.js";
import { pool } from "./pool.js";
import { programs } from "./programs.js";
import { scrub } from "./scrub.js";
import { slow } from "./slow.js";
import { soak } from "./soak.js";
import { starts } from "./starts.js";
import { topSpeed } from "./top-speed.js";

const benchmarks = Object.entries({
  download,
  topSpeed,
  scrub,
  frames,
  completion,
  memory,
  count,
  firefox,
  pool,
  lookUp,
  million,
  starts,
  checking,
  programs,
  slow,
  soak,
});
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !benchmarks.some(([known]) => known === name));
if (unknown) {
  console.error(`There is no benchmark “${unknown}”. Use: ${benchmarks.map(([name]) => name).join(", ")}`);
  process.exit(2);
}

const site = await serveSite();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}, Node ${process.versions.node}\n`);
console.log("| Measure | Result | Target | Result ÷ target |\n| --- | --- | --- | --- |");
for (const [key, run] of benchmarks) {
  if (wanted.length > 0 && !wanted.includes(key)) continue;
  for (const { name, value, unit, atMost, atLeast } of await run({ browser, url: site.url })) {
    const target = atMost ?? atLeast;
    const isMissed = value > (atMost ?? Infinity) || value < (atLeast ?? 0);
    const bound = target !== undefined ? `${atMost === undefined ? "≥" : "≤"} ${target} ${unit}` : "";
    const ratio = [target && (value / target).toFixed(2), isMissed && "missed"].filter(Boolean).join(", ");
    console.log(`| ${name} | ${Number(value.toPrecision(3))} ${unit} | ${bound} | ${ratio} |`);
  }
}
await browser.close();
site.close();
