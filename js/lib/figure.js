// Joins one host element to the app: settings and commands go in, state and events come out.
/** @import { NQueensState } from "../n-queens.js" */
import { Mount, styleSheet } from "./app.js";

export { loadApp } from "./load.js";

/** @typedef {{ root: HTMLElement, mount: Mount, owner?: Figure }} Berth */

/**
 * Mounted apps that no element is using. Yew cannot free one, so the next element takes it over.
 * @type {Berth[]}
 */
const spareBerths = [];
/** @type {CSSStyleSheet | undefined} */
let sheet;

function newBerth() {
  const root = document.createElement("div");
  /** @type {Pick<Figure, "drawn" | "settled" | "solution" | "problem">} */
  const listener = {
    drawn: (...state) => berth.owner?.drawn(...state),
    settled: (...progress) => berth.owner?.settled(...progress),
    solution: (...solution) => berth.owner?.solution(...solution),
    problem: (message) => berth.owner?.problem(message),
  };
  /** @type {Berth} */
  const berth = { root, mount: new Mount(root, listener) };
  return berth;
}

/** @param {string} names */
const split = (names) => (names ? names.split(" ") : []);

export class Figure {
  /** @type {NQueensState | null} */
  state = null;
  #shadow;
  #readSettings;
  /** @type {Berth | undefined} */
  #berth;
  #settings = "";
  /** @type {string | undefined} The moment at which the element was removed. */
  #leftAt;
  #attributeWatcher = new MutationObserver(() => this.#retune());
  #screenWatcher = new IntersectionObserver((entries) => {
    this.#isOnScreen = entries.at(-1)?.isIntersecting ?? false;
    this.#restIfIdle();
  });
  #isOnScreen = false;
  #isDone = false;
  /** @type {Map<number, () => void>} Commands that are not yet drawn, by ticket. */
  #waiting = new Map();
  #lastTicket = 0;
  #changeFrame = 0;
  /** @type {Promise<void>} */
  ready = new Promise((resolve) => this.#waiting.set(0, resolve));

  /**
   * @param {ShadowRoot} shadow
   * @param {() => string} readSettings Gives the settings as a query string.
   */
  constructor(shadow, readSettings) {
    this.#shadow = shadow;
    this.#readSettings = readSettings;
    sheet ??= styleSheet();
    shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, sheet];
  }

  attach() {
    if (this.#berth) return;
    this.#berth = Object.assign(spareBerths.pop() ?? newBerth(), { owner: this });
    if (this.#leftAt === undefined) this.#settings = this.#readSettings();
    this.#berth.mount.open(this.#leftAt ?? this.#settings);
    this.#retune();
    this.#restIfIdle();
    this.#shadow.replaceChildren(this.#berth.root);
    this.#attributeWatcher.observe(this.#shadow.host, { attributes: true });
    this.#screenWatcher.observe(this.#shadow.host);
  }

  detach() {
    const berth = this.#berth;
    if (!berth) return;
    this.#leftAt = berth.mount.vacate() ?? this.#leftAt;
    this.#berth = berth.owner = undefined;
    berth.root.remove();
    spareBerths.push(berth);
    this.#attributeWatcher.disconnect();
    this.#screenWatcher.disconnect();
    this.#isOnScreen = false;
    cancelAnimationFrame(this.#changeFrame);
    this.#changeFrame = 0;
    // The commands will never be drawn now. `ready` waits on, for the element's return.
    for (const [ticket, resolve] of this.#waiting) if (ticket > 0 && this.#waiting.delete(ticket)) resolve();
  }

  /**
   * @param {string} name
   * @param {number} step
   * @returns {Promise<void>}
   */
  async run(name, step) {
    if (!this.#berth) throw new Error(`${name}() needs the element to be in a document`);
    this.#retune();
    const ticket = ++this.#lastTicket;
    const drawn = new Promise((resolve) => this.#waiting.set(ticket, () => resolve(undefined)));
    this.#restIfIdle();
    this.#berth.mount.command(name, step, ticket);
    await drawn;
  }

  /**
   * @param {NQueensState["mode"]} mode
   * @param {number} n
   * @param {number} step
   * @param {string} queens
   * @param {number} solutionsFound
   * @param {boolean} playing
   */
  drawn(mode, n, step, queens, solutionsFound, playing) {
    const state = { mode, n, step, queens: split(queens), solutionsFound, playing };
    if (JSON.stringify(state) === JSON.stringify(this.state)) return;
    this.state = state;
    this.#changeFrame ||= requestAnimationFrame(() => {
      this.#changeFrame = 0;
      this.#emit("change", this.state);
    });
  }

  /**
   * @param {number} lastTicket
   * @param {boolean} isDone
   */
  settled(lastTicket, isDone) {
    if (isDone && !this.#isDone) this.#emit("done", this.state);
    this.#isDone = isDone;
    for (const [ticket, resolve] of this.#waiting) {
      if (ticket > lastTicket) continue;
      this.#waiting.delete(ticket);
      this.#restIfIdle();
      resolve();
    }
  }

  /**
   * @param {number | undefined} number
   * @param {string} queens
   */
  solution(number, queens) {
    this.#emit("solution", { number: number ?? null, queens: split(queens) });
  }

  /** @param {string} message */
  problem(message) {
    this.#emit("error", { message });
  }

  #retune() {
    const before = this.#settings;
    this.#settings = this.#readSettings();
    if (this.#settings !== before) this.#berth?.mount.retune(before, this.#settings);
  }

  /** Off screen, it works only while a script is waiting for it. */
  #restIfIdle() {
    this.#berth?.mount.rest(!this.#isOnScreen && this.#waiting.size === 0);
  }

  /**
   * The app is in the middle of a call, so the page's listeners run just after it.
   * @param {string} name
   * @param {unknown} detail
   */
  #emit(name, detail) {
    const event = new CustomEvent(`nqueens-${name}`, { bubbles: true, composed: true, detail });
    queueMicrotask(() => this.#shadow.host.dispatchEvent(event));
  }
}
