import { test as base, expect } from "@playwright/test";
import { serveSite } from "./server.js";

/** The app on a page, in the words of someone who uses it. */
export class App {
  constructor(page, url, root = page) {
    Object.assign(this, { page, url, root });
    this.narration = root.getByRole("status").first();
    this.alert = root.getByRole("alert");
    this.timeline = root.getByRole("slider", { name: "Timeline" });
    this.speed = root.getByRole("combobox", { name: "Speed" });
    this.size = root.getByRole("textbox", { name: "Board size" });
    this.found = root.getByRole("heading", { name: /^Solutions found/ });
    this.tiles = root.getByRole("button", { name: /^Solution \d/ });
  }

  async open(query = "n=8") {
    await this.page.goto(`${this.url}?${query}`);
    await this.root.locator("[role=grid], .drawing svg, .lane-board").first().waitFor();
  }

  button(name) {
    return this.root.getByRole("button", { name, exact: true });
  }

  /** A tab, or with no name the current one. */
  tab(name) {
    const tabs = this.root.getByRole("navigation");
    return name ? tabs.getByRole("link", { name }) : tabs.locator("[aria-current]");
  }

  /** Clicks a choice or a switch in Options. */
  async choose(name, role = "radio") {
    await this.press("Options");
    await this.root.getByRole(role, { name, exact: true }).click();
    await this.page.keyboard.press("Escape");
  }

  async press(name, times = 1) {
    for (let time = 0; time < times; time++) await this.button(name).click();
  }

  square(name) {
    return this.root.getByRole("gridcell", { name: new RegExp(`^${name},`) });
  }

  async type(field, text) {
    await field.fill(text);
    await field.press("Enter");
  }

  async step() {
    const text = await this.timeline.getAttribute("aria-valuetext");
    return Number(text.match(/\d[\d,]*/)[0].replaceAll(",", ""));
  }

  queens() {
    return this.root
      .getByRole("gridcell", { name: /, queen/ })
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(",")[0]).join(" "));
  }

  expectStep(step) {
    return expect.poll(() => this.step()).toBe(step);
  }

  expectQueens(names) {
    return expect.poll(() => this.queens()).toBe(names);
  }

  expectQuery(query) {
    return expect.poll(() => new URL(this.page.url()).search).toBe(query);
  }

  /** The path data of one layer of the board's drawing. */
  layer(name) {
    return this.root.locator(`.squares .${name}`).getAttribute("d");
  }

  /** Time then passes only through `page.clock.runFor`. Call it before `open`. */
  async stopClock() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(60_000);
    // The fake clock numbers its frames from 10^12, but real ones, and web-sys, keep to 32 bits.
    await this.page.addInitScript(() => {
      const [request, cancel, ids] = [requestAnimationFrame, cancelAnimationFrame, []];
      window.requestAnimationFrame = (callback) => ids.push(request(callback));
      window.cancelAnimationFrame = (id) => cancel(ids[id - 1]);
    });
  }
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  /** Every test that uses it also fails on a console error, or a request to anywhere but the site. */
  app: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "request",
      (request) =>
        request.url().startsWith(site.url) || /^(blob|data):/.test(request.url()) || faults.push(request.url()),
    );
    await use(new App(page, site.url));
    expect(faults).toEqual([]);
  },
});

export { expect };
