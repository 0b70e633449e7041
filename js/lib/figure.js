// Joins one host element to the app: settings and commands go in, state and events come out.
/** @import { NQueensState } from "../n-queens.js" */
/** @import { Mount } from "./app.js" */
/** @import { Bundle } from "./load.js" */
import { causeOf } from "./failure.js";
import { loadBundle } from "./load.js";
import { TRAP_MESSAGE, trapNotice, trapOf } from "./trap.js";

export { loadBundle };

/** @typedef {{ root: HTMLElement, mount: Mount, owner?: Figure }} Berth */

/**
 * Each bundle's style sheet, and its mounted apps that no element is using. Yew cannot free one,
 * so the next element takes it over.
 * @type {Map<Bundle, { sheet: CSSStyleSheet, spareBerths: Berth[], hasTrapped?: boolean }>}
 */
const harbours = new Map();

/** @param {Bundle} bundle */
function harbourOf(bundle) {
  const harbour = harbours.get(bundle) ?? { sheet: bundle.styleSheet(), spareBerths: [] };
  harbours.set(bundle, harbour);
  return harbour;
}

/** @param {Bundle} bundle */
function newBerth(bundle) {
  const root = document.createElement("div");
  /** @type {Pick<Figure, "drawn" | "settled" | "solution" | "problem">} */
  const listener = {
    drawn: (...state) => berth.owner?.drawn(...state),
    settled: (...progress) => berth.owner?.settled(...progress),
    solution: (...solution) => berth.owner?.solution(...solution),
    problem: (message) => berth.owner?.problem(message),
  };
  /** @type {Berth} */
  const berth = { root, mount: new bundle.Mount(root, listener) };
  trapOf(bundle).then(() => {
    harbourOf(bundle).hasTrapped = true;
    berth.owner?.wreck();
  });
  return berth;
}

/** @param {string} names */
const split = (names) => (names ? names.split(" ") : []);

export class Figure {
  /** @type {NQueensState | null} */
  state = null;
  #shadow;
  #readSettings;
  #ownSheets;
  #bundle;
  /** Settles once the attributes have had their effect. */
  #retuned = Promise.resolve();
  /** @type {Berth | undefined} */
  #berth;
  #settings;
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
   * @param {{ settings: string, bundle: Bundle }} first The settings for which the load began, and what serves them.
   */
  constructor(shadow, readSettings, { settings, bundle }) {
    this.#shadow = shadow;
    this.#readSettings = readSettings;
    this.#bundle = bundle;
    this.#ownSheets = [...shadow.adoptedStyleSheets];
    this.#settings = settings;
  }

  attach() {
    if (this.#berth) return;
    this.#moor(this.#leftAt ?? this.#settings);
    this.#retune();
    this.#attributeWatcher.observe(this.#shadow.host, { attributes: true });
    this.#screenWatcher.observe(this.#shadow.host);
  }

  detach() {
    if (!this.#berth) return;
    this.#leftAt = this.#castOff() ?? this.#leftAt;
    this.#attributeWatcher.disconnect();
    this.#screenWatcher.disconnect();
    this.#isOnScreen = false;
    cancelAnimationFrame(this.#changeFrame);
    this.#changeFrame = 0;
  }

  /**
   * @param {string} name
   * @param {number} step
   * @returns {Promise<void>}
   */
  async run(name, step) {
    await this.#retune();
    if (harbourOf(this.#bundle).hasTrapped) throw new Error(TRAP_MESSAGE);
    if (!this.#berth) throw new Error(`${name}() needs the element to be in a document`);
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

  /** Its wasm has trapped, and must not be called again. */
  wreck() {
    this.#berth = undefined;
    this.#shadow.adoptedStyleSheets = this.#ownSheets;
    this.#shadow.replaceChildren(document.createElement("slot"), trapNotice());
    this.problem(TRAP_MESSAGE);
    for (const resolve of this.#waiting.values()) resolve();
  }

  /** @param {string} query */
  #moor(query) {
    const { sheet, spareBerths, hasTrapped } = harbourOf(this.#bundle);
    if (hasTrapped) return this.wreck();
    this.#berth = Object.assign(spareBerths.pop() ?? newBerth(this.#bundle), { owner: this });
    this.#berth.mount.open(query);
    this.#restIfIdle();
    this.#shadow.adoptedStyleSheets = [...this.#ownSheets, sheet];
    this.#shadow.replaceChildren(this.#berth.root);
  }

  /** Returns the query string of the moment that was shown. */
  #castOff() {
    const berth = this.#berth;
    if (!berth) return;
    this.#berth = berth.owner = undefined;
    berth.root.remove();
    // The commands will never be drawn now. `ready` waits on, for the element's return.
    for (const [ticket, resolve] of this.#waiting) if (ticket > 0 && this.#waiting.delete(ticket)) resolve();
    harbourOf(this.#bundle).spareBerths.push(berth);
    return berth.mount.vacate();
  }

  /** A new mode may need another bundle, so changes take their turns. */
  #retune() {
    const follow = async () => {
      const [before, after] = [this.#settings, this.#readSettings()];
      if (after === before) return;
      const bundle = await loadBundle(after);
      if (!this.#berth) return;
      this.#settings = after;
      if (bundle === this.#bundle) return this.#berth.mount.retune(before, after);
      this.#castOff();
      this.#bundle = bundle;
      this.#moor(after);
    };
    this.#retuned = this.#retuned
      .then(follow)
      .catch((error) => this.problem(`That mode could not be loaded: ${causeOf(error)}.`));
    return this.#retuned;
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
