// Joins one host element to the app: settings and commands go in, state and events come out.
/** @import { NQueensRun, NQueensState } from "../n-queens.js" */
/** @import { Mount } from "./app.js" */
/** @import { App } from "./load.js" */
import { guardClicks } from "./clicks.js";
import { KeptCode } from "./kept-code.js";
import { guardKeys } from "./keys.js";
import { schemeProbe } from "./scheme.js";
import { markScene, STORY_STYLES, slottedSettings, startingText } from "./slots.js";
import { TRAP_MESSAGE, trapNotice, whenTrapped } from "./trap.js";

export { loadApp } from "./load.js";

/** @typedef {{ root: HTMLElement, mount: Mount, owner?: Figure }} MountedApp */

/** The most work that a figure does off screen: enough to fill its lists and views, and too little for a long search. */
const UNSEEN_SLICES = 200;
const SLICES_A_TASK = 2;
/** A phone may discard a hidden page with no further event. */
const LEAVING = ["visibilitychange", "pagehide"];

/** @type {MountedApp[]} Those that no element is using. Yew cannot free one, so the next element takes it over. */
const spareApps = [];
/** @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();
/** @type {WeakSet<Document | ShadowRoot>} */
const rootsWithStories = new WeakSet();
let lastTask = Promise.resolve();
let hasTrapped = false;

/** Resolves in a task of its own, so that a hundred figures do not all start in one. */
export function ownTask() {
  lastTask = lastTask.then(() => new Promise((resolve) => setTimeout(resolve)));
  return lastTask;
}

/** @param {App} app */
function mountApp(app) {
  const root = document.createElement("div");
  /** @type {Pick<Figure, "drawn" | "settled" | "solution" | "problem" | "ran" | "couldNotRun">} */
  const listener = {
    drawn: (...state) => mounted.owner?.drawn(...state),
    settled: (...progress) => mounted.owner?.settled(...progress),
    solution: (...solution) => mounted.owner?.solution(...solution),
    problem: (message) => mounted.owner?.problem(message),
    ran: (result) => mounted.owner?.ran(result),
    couldNotRun: (message) => mounted.owner?.couldNotRun(message),
  };
  /** @type {MountedApp} */
  const mounted = { root, mount: new app.Mount(root, listener) };
  whenTrapped().then(() => {
    hasTrapped = true;
    mounted.owner?.showTrap();
  });
  return mounted;
}

/** @param {string} names */
const split = (names) => (names ? names.split(" ") : []);

/**
 * The language that an element has or inherits, through shadow roots too.
 * @param {Element} element
 * @returns {string}
 */
function langAround(element) {
  const outer = /** @type {ShadowRoot} */ (element.getRootNode()).host;
  return element.closest("[lang]")?.getAttribute("lang") ?? (outer instanceof Element ? langAround(outer) : "");
}

export class Figure {
  /** @type {NQueensState | null} */
  state = null;
  #shadow;
  #readSettings;
  /** What the element had in its shadow root, besides its fallback. */
  #ownChildren;
  #scheme = schemeProbe();
  #app;
  /** @type {MountedApp | undefined} */
  #mounted;
  #settings;
  /** @type {{ query: string, saved?: Uint8Array } | undefined} The state in which the element was removed. */
  #left;
  /** @type {KeptCode | undefined} */
  #keptCode;
  #keepCode = () => {
    const mount = this.#mounted?.mount;
    if (!mount?.hasOwnCode()) return;
    // A program's figure opens on the post's own program, so it needs the post's language too.
    const query = this.state?.mode === "check" ? undefined : mount.query();
    this.#keptCode?.write({ query, saved: mount.saved() });
  };
  #attributeWatcher = new MutationObserver(() => {
    this.#followLanguage();
    this.#followAttributes();
    this.#followText();
  });
  /** The text of the `code` slot, as the app last got it. */
  #text = "";
  /** @type {{ resolve: (result: NQueensRun) => void, reject: (error: Error) => void }[]} */
  #runs = [];
  #screenWatcher = new IntersectionObserver((entries) => {
    this.#isOnScreen = entries.at(-1)?.isIntersecting ?? false;
    this.#idleIfUnseen();
  });
  #isOnScreen = false;
  #unseenSlices = UNSEEN_SLICES;
  #isWorkDue = false;
  #isDone = false;
  /** @type {Map<number, () => void>} Commands that are not yet drawn, by ticket. */
  #waiting = new Map();
  #lastTicket = 0;
  #changeFrame = 0;
  /** @type {Promise<void>} */
  ready = new Promise((resolve) => this.#waiting.set(0, resolve));

  /**
   * @param {App} app
   * @param {ShadowRoot} shadow
   * @param {() => string} readSettings Gives the settings as a query string.
   */
  constructor(app, shadow, readSettings) {
    this.#app = app;
    this.#shadow = shadow;
    this.#readSettings = () => `${readSettings()}&${new URLSearchParams(slottedSettings(shadow.host))}`;
    this.#ownChildren = shadow.querySelectorAll("canvas");
    this.#settings = this.#readSettings();
    guardClicks(shadow);
    guardKeys(shadow);
    this.addStyles();
  }

  /** Adds the app's style sheet, made for the document that the figure is now in. */
  addStyles() {
    const page = this.#shadow.ownerDocument;
    if (!page.defaultView) return;
    const sheet = sheets.get(page) ?? new page.defaultView.CSSStyleSheet();
    if (!sheets.has(page)) sheet.replaceSync(this.#app.styles());
    sheets.set(page, sheet);
    this.#shadow.adoptedStyleSheets = [...this.#shadow.adoptedStyleSheets, sheet];
  }

  attach() {
    this.#addStoryStyles();
    if (this.#mounted) {
      this.#followLanguage();
      return this.#scheme.update();
    }
    if (hasTrapped) return this.showTrap();
    this.#mounted = Object.assign(spareApps.pop() ?? mountApp(this.#app), { owner: this });
    this.#followLanguage();
    this.#keptCode ??= new KeptCode(this.#shadow.host, this.#settings);
    const left = this.#left ?? this.#keptCode.read();
    this.#mounted.mount.open(left?.query ?? this.#settings, left?.saved);
    this.#idleIfUnseen();
    this.#shadow.replaceChildren(...this.#ownChildren, this.#scheme, this.#mounted.root);
    this.#scheme.update();
    this.#followAttributes();
    this.#followText();
    const everything = { attributes: true, childList: true, characterData: true, subtree: true };
    this.#attributeWatcher.observe(this.#shadow.host, everything);
    this.#attributeWatcher.observe(this.#shadow.ownerDocument.documentElement, { attributeFilter: ["lang"] });
    this.#screenWatcher.observe(this.#shadow.host);
    for (const type of LEAVING) addEventListener(type, this.#keepCode);
  }

  detach() {
    const mounted = this.#mounted;
    if (!mounted) return;
    this.#keepCode();
    for (const type of LEAVING) removeEventListener(type, this.#keepCode);
    const query = mounted.mount.query();
    if (query !== undefined) this.#left = { query, saved: mounted.mount.saved() };
    this.#mounted = mounted.owner = undefined;
    mounted.root.remove();
    mounted.mount.close();
    spareApps.push(mounted);
    // The commands will never be drawn now. `ready` waits on, for the element's return.
    for (const [ticket, resolve] of this.#waiting) if (ticket > 0 && this.#waiting.delete(ticket)) resolve();
    this.ran({ outcome: "unknown", output: "", moves: null, fault: null });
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
    const mount = this.#mountFor(name);
    const ticket = ++this.#lastTicket;
    const drawn = new Promise((resolve) => this.#waiting.set(ticket, () => resolve(undefined)));
    this.#idleIfUnseen();
    mount.run(name, step, ticket);
    await drawn;
  }

  /** @param {URLSearchParams} settings To lay over its own. */
  drive(settings) {
    // Its own moment would otherwise hold against one that is named in another way.
    const noMoment = new URLSearchParams(this.#settings);
    const moments = ["step", "solution", "scene", "chapter"];
    if (moments.some((name) => settings.has(name))) for (const name of moments) noMoment.delete(name);
    this.#mountFor("data-figure").drive(`${noMoment}&${settings}`);
  }

  /** @returns {Promise<NQueensRun>} */
  async runProgram() {
    this.#mountFor("run").runProgram();
    return new Promise((resolve, reject) => this.#runs.push({ resolve, reject }));
  }

  /** @param {NQueensRun} result */
  ran(result) {
    for (const { resolve } of this.#runs.splice(0)) resolve(result);
  }

  /** @param {string} message */
  couldNotRun(message) {
    for (const { reject } of this.#runs.splice(0)) reject(new Error(message));
  }

  /**
   * @param {NQueensState} state
   * @param {boolean} showsScene
   */
  drawn(state, showsScene) {
    this.#workIfUnseen();
    markScene(this.#shadow.host, showsScene ? state.scene : null);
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
      this.#idleIfUnseen();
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
  showTrap() {
    this.#mounted = undefined;
    this.#shadow.adoptedStyleSheets = this.#shadow.adoptedStyleSheets.slice(0, -1);
    const slots = ["", "story", "code"].map((name) => Object.assign(document.createElement("slot"), { name }));
    this.#shadow.replaceChildren(...this.#ownChildren, ...slots, trapNotice());
    markScene(this.#shadow.host, undefined);
    this.problem(TRAP_MESSAGE);
    this.couldNotRun(TRAP_MESSAGE);
    for (const resolve of this.#waiting.values()) resolve();
  }

  /**
   * The app, with any change that a script has just made to the element.
   * @param {string} method
   */
  #mountFor(method) {
    this.#followAttributes();
    this.#followText();
    if (hasTrapped) throw new Error(TRAP_MESSAGE);
    if (!this.#mounted) throw new Error(`${method}() needs the element to be in a document`);
    return this.#mounted.mount;
  }

  /** The list of scenes is the post's own, so its rules must be in the post. */
  #addStoryStyles() {
    const host = this.#shadow.host;
    const [root, view] = [/** @type {Document | ShadowRoot} */ (host.getRootNode()), host.ownerDocument.defaultView];
    if (!view || !host.isConnected || !host.querySelector("[slot=story]") || rootsWithStories.has(root)) return;
    rootsWithStories.add(root);
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(STORY_STYLES);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }

  #followText() {
    const text = startingText(this.#shadow.host);
    if (!this.#mounted || text === this.#text) return;
    this.#text = text;
    this.#mounted.mount.setText(text);
  }

  #followAttributes() {
    const [before, after] = [this.#settings, this.#readSettings()];
    if (!this.#mounted || after === before) return;
    this.#settings = after;
    this.#addStoryStyles();
    this.#unseenSlices = UNSEEN_SLICES;
    this.#mounted.mount.changeAttributes(before, after);
  }

  /** `messages` is no setting, so that no link can name it. */
  #followLanguage() {
    const host = this.#shadow.host;
    this.#mounted?.mount.setLanguage(langAround(host), host.getAttribute("messages")?.trim() || undefined);
  }

  /**
   * Finishes the picture, since a page may be printed with no scrolling. The work redraws it, which calls this again.
   * It runs in tasks, because an iframe that is off screen gets no animation frames.
   */
  async #workIfUnseen() {
    if (this.#isOnScreen || this.#isWorkDue || this.#unseenSlices <= 0) return;
    this.#isWorkDue = true;
    await ownTask();
    this.#isWorkDue = false;
    for (let slice = 0; slice < SLICES_A_TASK; slice++) if (this.#mounted?.mount.work()) this.#unseenSlices--;
  }

  /** Off screen, its clock runs only while a script is waiting for it. */
  #idleIfUnseen() {
    this.#mounted?.mount.setIdle(!this.#isOnScreen && this.#waiting.size === 0);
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
