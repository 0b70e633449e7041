import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import site from "../../playwright.config.js";

const work = process.env.NQUEENS_INSTALLS;
if (!work) throw new Error("run scripts/check-packages, which installs what these tests check");

export default defineConfig({
  ...site,
  testDir: ".",
  outputDir: join(work, "test-results"),
  // Tests of one app share its folder.
  fullyParallel: false,
  reporter: "list",
  projects: [
    { name: "tarball", testIgnore: "command.spec.js" },
    { name: "git", testIgnore: "command.spec.js" },
    { name: "cargo", testMatch: "command.spec.js" },
  ],
});
