import assert from "node:assert/strict";
import { error } from "selenium-webdriver";

const PATIENCE_MS = 20_000;
const POLL_MS = 30;

/** Runs in the page: what is drawn in the shadow root and matches, with its label or else its text. */
function query(selector) {
  const root = document.querySelector("#app, #figure, n-queens")?.shadowRoot;
  // Whether a click on its centre would land on it, with no scrolling first.
  const isInReach = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(root.elementFromPoint(x + width / 2, y + height / 2));
  };
  return [...(root?.querySelectorAll(selector) ?? [])]
    .filter((element) => element.getClientRects().length > 0)
    .map((element) => ({
      element,
      name: element.getAttribute("aria-label") ?? element.textContent.trim(),
      text: element.textContent,
      isInReach: isInReach(element),
    }));
}

const matches = (text, wanted) => (wanted instanceof RegExp ? wanted.test(text) : text === wanted);

/** The app on a page or in a figure, in the words of someone who uses it. WebDriver waits for nothing, so this does. */
export class App {
  constructor(driver, url) {
    Object.assign(this, { driver, url });
  }

  open(search) {
    return this.driver.get(`${this.url}?${search}`);
  }

  all(selector) {
    return this.driver.executeScript(query, selector);
  }

  /** Tries again if an element is redrawn between finding it and using it. */
  until(condition, message) {
    const attempt = () =>
      condition().catch((cause) => {
        if (!(cause instanceof error.StaleElementReferenceError)) throw cause;
      });
    return this.driver.wait(attempt, PATIENCE_MS, message, POLL_MS);
  }

  /** Reads until it gets the string, or a match of the pattern. A failure shows the last reading. */
  async expect(read, wanted) {
    let seen;
    const isMet = async () => {
      seen = await read();
      return matches(seen, wanted);
    };
    await this.until(isMet).catch((cause) => {
      if (!(cause instanceof error.TimeoutError)) throw cause;
      assert.fail(`Expected ${wanted}, but saw “${seen}”`);
    });
  }

  expectText(selector, wanted) {
    return this.expect(async () => (await this.all(selector))[0]?.text, wanted);
  }

  expectNarration(wanted) {
    return this.expectText("[role=status]", wanted);
  }

  expectQueens(names, within = "") {
    const cells = () => this.all(`${within} [role=gridcell][aria-label*=", queen"]`);
    return this.expect(async () => (await cells()).map(({ name }) => name.split(",")[0]).join(" "), names);
  }

  async #named(selector, wanted) {
    return (await this.all(selector)).find(({ name }) => matches(name, wanted));
  }

  find(selector, name) {
    return this.until(async () => (await this.#named(selector, name))?.element, `No ${selector} is named ${name}`);
  }

  expectInReach(selector, name) {
    return this.until(async () => (await this.#named(selector, name))?.isInReach, `${name} is out of reach`);
  }

  click(selector, name) {
    const tryClick = async () => (await this.#named(selector, name))?.element.click().then(() => true);
    return this.until(tryClick, `No ${selector} is named ${name}`);
  }

  press(name) {
    return this.click("button:enabled", name);
  }

  clickSquare(name) {
    return this.click("[role=gridcell]", new RegExp(`^${name},`));
  }

  /** Types wherever the focus is. */
  type(...keys) {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }
}
