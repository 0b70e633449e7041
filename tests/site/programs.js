import { readFileSync } from "node:fs";
import { expect } from "./fixtures.js";

export const sample = (name) => readFileSync(new URL(`../programs/${name}`, import.meta.url), "utf8");

export const editor = (app) => app.root.getByRole("textbox", { name: "Your program" });

/** Puts a program in the page's editor, and presses Run. */
export async function runOnPage(app, code) {
  await editor(app).fill(code);
  await app.press("Run");
}

export const expectLit = (app, text) => expect(app.root.locator(".lit-line")).toContainText(text);

/** Publishes a figure, and returns a function that runs a program in it. */
export async function runnerIn(blog, input, n = 6) {
  await blog.publish(`<n-queens mode="check" n="${n}" input="${input}"><pre slot="code"></pre></n-queens>`);
  return (code) =>
    blog.figure().element.evaluate((figure, code) => {
      figure.querySelector("pre").textContent = code;
      return figure.run();
    }, code);
}
