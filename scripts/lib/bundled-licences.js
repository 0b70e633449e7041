// Prints the licence of each npm package that esbuild has put in the site. Its argument is esbuild's metafile.
import { readdirSync, readFileSync } from "node:fs";

const files = Object.keys(JSON.parse(readFileSync(process.argv[2], "utf8")).inputs);
const folders = files.flatMap((file) => file.match(/node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
const rule = "=".repeat(80);
for (const folder of [...new Set(folders)].sort()) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const notice = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!notice) throw new Error(`${name} has no licence file`);
  console.log(`\n${rule}\n${name} ${version}: ${license}\n${rule}\n\n${readFileSync(`${folder}/${notice}`, "utf8")}`);
}
