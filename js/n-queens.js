// Defines <n-queens>, which n-queens.d.ts documents. The rest loads when one nears the viewport.
/** @import { Figure } from "./lib/figure.js" */

const STYLES =
  ":host{display:block;min-width:0;min-height:28em;break-inside:avoid}:host([hidden]){display:none!important}" +
  "canvas{display:block;max-width:100%;height:0}";
const SCRIPTS_MS = 30_000;

let failedImports = 0;

/** @returns {Promise<typeof import("./lib/figure.js")>} */
function importFigure() {
  const usual = import("./lib/figure.js");
  if (failedImports === 0) return usual;
  // A browser remembers a module that failed. With a letter percent-encoded, its folder is new to the browser and the same to the server.
  const spelled = "./lib/figure.js".replace(/\w/g, (letter, at) =>
    (failedImports >> (at - 2)) & 1 ? `%${letter.charCodeAt(0).toString(16)}` : letter,
  );
  return usual.catch(() => import(/* @vite-ignore */ /* webpackIgnore: true */ spelled));
}

/** @type {ReturnType<typeof importFigure> | undefined} */
let importing;

function loadScripts() {
  importing ??= new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("its scripts took too long to arrive")), SCRIPTS_MS);
    const cause =
      "the scripts beside n-queens.js did not load. Upload the whole folder, and check the page's script-src";
    importFigure()
      .then(resolve, () => reject(new Error(cause)))
      .finally(() => clearTimeout(timer));
  }).catch((error) => {
    importing = undefined;
    failedImports++;
    throw error;
  });
  return importing;
}

// On a server there is no DOM, and importing this does nothing.
if (globalThis.customElements && !customElements.get("n-queens")) {
  class NQueens extends HTMLElement {
    /** @type {Set<NQueens>} Those in a document that have not begun to load. */
    static #waiting = new Set();

    /** A passage of prose drives its figure when it crosses the middle of the window. */
    static #middle = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) if (isIntersecting) NQueens.#drive(target);
      },
      { rootMargin: "-49% 0px" },
    );

    static {
      document.addEventListener("DOMContentLoaded", NQueens.#watchPassages);
      document.addEventListener("click", (event) => {
        const link = /** @type {Element} */ (event.target).closest?.(":is(a, button)[data-figure]");
        const wantsNewPage = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
        const figure = link && !wantsNewPage && NQueens.#drive(link);
        if (!figure) return;
        event.preventDefault();
        figure.scrollIntoView({ block: "nearest" });
      });
    }

    static #watchPassages() {
      for (const passage of document.querySelectorAll("[data-figure]:not(a, button)")) NQueens.#middle.observe(passage);
    }

    /**
     * Gives its `data-*` to the figure that it names, and returns that.
     * @param {Element} driver
     */
    static #drive(driver) {
      const { figure: id = "", ...settings } = /** @type {HTMLElement} */ (driver).dataset;
      const element = document.getElementById(id);
      if (!(element instanceof NQueens)) {
        console.warn(`n-queens: data-figure names “${id}”, but no <n-queens> has that id.`);
        return undefined;
      }
      for (const other of document.querySelectorAll(`[data-figure="${CSS.escape(id)}"]`)) {
        other.ariaCurrent = other === driver ? "step" : null;
      }
      const query = new URLSearchParams(/** @type {Record<string, string>} */ (settings));
      // A figure that cannot load says so itself.
      element
        .#load()
        .then((figure) => figure.drive(query))
        .catch(() => {});
      return element;
    }

    #root = this.attachShadow({ mode: "open" });
    #nearness = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && this.#load(), {
      rootMargin: "400px",
    });
    /** @type {Figure | undefined} */
    #figure;
    /** @type {Promise<Figure> | undefined} */
    #loading;
    /** @type {HTMLElement | undefined} */
    #alert;
    #retry = () => this.#load();

    constructor() {
      super();
      // Where nothing stretches the element, the canvas gives it a width, which gives way in a narrower place.
      const naturalWidth = Object.assign(document.createElement("canvas"), { width: 640, height: 0 });
      const slots = ["", "story", "code"].map((name) => Object.assign(document.createElement("slot"), { name }));
      this.#root.append(naturalWidth, ...slots);
      this.adoptedCallback();
    }

    /** A style sheet belongs to one document. */
    adoptedCallback() {
      const view = this.ownerDocument.defaultView;
      // A browser with no adopted sheets is told that it is too old, when the figure loads.
      if (!view || !this.#root.adoptedStyleSheets) return;
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(STYLES);
      this.#root.adoptedStyleSheets = [sheet];
      this.#figure?.addStyles();
    }

    connectedCallback() {
      // A value that was assigned before this class was defined hides its accessor.
      const early = Object.getOwnPropertyDescriptor(this, "step");
      if (early && Reflect.deleteProperty(this, "step")) this.step = early.value;
      if (this.id) queueMicrotask(NQueens.#watchPassages);
      if (this.#figure) return this.#figure.attach();
      this.#nearness.observe(this);
      NQueens.#waiting.add(this);
    }

    disconnectedCallback() {
      this.#stopWaiting();
      // A move is a removal and an insertion in one go, and changes nothing.
      queueMicrotask(() => this.isConnected || this.#figure?.detach());
    }

    get ready() {
      return this.#load().then((figure) => figure.ready);
    }

    get state() {
      return this.#figure?.state ?? null;
    }

    play() {
      return this.#run("play");
    }

    pause() {
      return this.#run("pause");
    }

    /** @returns {() => Promise<void>} */
    get step() {
      return () => this.#run("step");
    }

    // `step` is also a setting, and React and Vue assign a setting to a property of its name.
    /** @param {unknown} value */
    set step(value) {
      if (value == null) this.removeAttribute("step");
      else this.setAttribute("step", String(value));
    }

    back() {
      return this.#run("back");
    }

    /** @param {number} step */
    async seek(step) {
      if (!(Number.isInteger(step) || step === Infinity) || step < 0) {
        throw new RangeError(`the ${typeof step} “${String(step)}” is not a step: use a whole number, 0 or more`);
      }
      return this.#run("seek", step);
    }

    async run() {
      return (await this.#load()).runProgram();
    }

    /** @param {string} name */
    async #run(name, step = 0) {
      return (await this.#load()).run(name, step);
    }

    #stopWaiting() {
      this.#nearness.disconnect();
      NQueens.#waiting.delete(this);
      removeEventListener("online", this.#retry);
    }

    #load() {
      this.#stopWaiting();
      if (!this.#loading) {
        this.#alert?.remove();
        this.#loading = this.#fetchFigure();
        this.#loading.then(
          (figure) => figure.ready.then(NQueens.#loadAnotherWhenIdle),
          (error) => this.#fail(error.message),
        );
      }
      return this.#loading;
    }

    /** The files are here by now, and a printed page should have every figure. */
    static #loadAnotherWhenIdle() {
      if (NQueens.#waiting.size === 0) return;
      const loadOne = () => {
        const [next] = NQueens.#waiting;
        if (next) next.#load();
      };
      if ("requestIdleCallback" in globalThis) requestIdleCallback(loadOne, { timeout: 500 });
      else setTimeout(loadOne, 50);
    }

    async #fetchFigure() {
      const { Figure, loadApp, ownTask } = await loadScripts();
      const app = await loadApp();
      await ownTask();
      const attributes = () => new URLSearchParams([...this.attributes].map(({ name, value }) => [name, value]));
      this.#figure = new Figure(app, this.#root, () => attributes().toString());
      if (this.isConnected) this.#figure.attach();
      return this.#figure;
    }

    /** @param {string} cause */
    #fail(cause) {
      const message = `The N-Queens figure could not load: ${cause}.`;
      this.#alert = Object.assign(document.createElement("p"), { textContent: `${message} ` });
      this.#alert.setAttribute("role", "alert");
      this.#alert.append(
        Object.assign(document.createElement("button"), { textContent: "Try again", onclick: this.#retry }),
      );
      this.#loading = undefined;
      addEventListener("online", this.#retry);
      this.#root.append(this.#alert);
      this.dispatchEvent(new CustomEvent("nqueens-error", { bubbles: true, composed: true, detail: { message } }));
    }
  }

  customElements.define("n-queens", NQueens);
}

export {};
