import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/site",
  outputDir: "target/test-results",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "dot",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
