import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { test as base, expect } from "@playwright/test";

export const test = base.extend({
  /** Where scripts/check-packages installed the package for this project. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright needs the pattern.
  folder: ({}, use, { project }) => use(join(process.env.NQUEENS_INSTALLS, project.name)),

  /** Runs a program in that folder, and gives its output. */
  run: ({ folder }, use) =>
    use(async (program, ...args) => {
      const { stdout } = await promisify(execFile)(program, args, { cwd: folder }).catch((error) => {
        throw new Error(error.message + error.stdout);
      });
      return stdout.trim();
    }),

  /** A page on which any error fails the test. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    // Vite's dev server adds its own script to every page, and the sandbox rightly refuses it.
    const isVites = (message) => `${message.text()} ${message.location().url}`.includes("/@vite/client");
    page.on("console", (message) => message.type() === "error" && !isVites(message) && errors.push(message.text()));
    await page.exposeFunction("noteError", (message) => errors.push(message));
    await page.addInitScript(() => addEventListener("nqueens-error", ({ detail }) => window.noteError(detail.message)));
    await use(page);
    expect(errors).toEqual([]);
  },
});
