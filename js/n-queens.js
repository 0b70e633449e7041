// Defines <n-queens>, which n-queens.d.ts documents. The rest loads when one nears the viewport.
/** @import { Figure } from "./lib/figure.js" */

// On a server there is no DOM, and importing this does nothing.
if (globalThis.customElements && !customElements.get("n-queens")) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":host{display:block;min-height:28em}:host([hidden]){display:none!important}");

  class NQueens extends HTMLElement {
    #root = this.attachShadow({ mode: "open" });
    #nearness = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && this.#load(), {
      rootMargin: "400px",
    });
    /** @type {Figure | undefined} */
    #figure;
    /** @type {Promise<Figure> | undefined} */
    #loading;

    constructor() {
      super();
      this.#root.adoptedStyleSheets = [sheet];
      this.#root.append(document.createElement("slot"));
    }

    connectedCallback() {
      if (this.#figure) this.#figure.attach();
      else this.#nearness.observe(this);
    }

    disconnectedCallback() {
      this.#nearness.disconnect();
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

    /** @param {string} name */
    async #run(name, step = 0) {
      return (await this.#load()).run(name, step);
    }

    #load() {
      this.#nearness.disconnect();
      if (!this.#loading) {
        this.#loading = this.#fetchFigure();
        this.#loading.catch((error) => this.#fail(error.message));
      }
      return this.#loading;
    }

    async #fetchFigure() {
      const { Figure, loadApp } = await import("./lib/figure.js").catch(() => {
        throw new Error(
          "the scripts beside n-queens.js did not load. Upload the whole folder, and check the page's script-src",
        );
      });
      const attributes = () => new URLSearchParams([...this.attributes].map(({ name, value }) => [name, value]));
      this.#figure = new Figure(await loadApp(), this.#root, () => attributes().toString());
      if (this.isConnected) this.#figure.attach();
      return this.#figure;
    }

    /** @param {string} cause */
    #fail(cause) {
      const message = `The N-Queens figure could not load: ${cause}.`;
      const alert = Object.assign(document.createElement("p"), { role: "alert", textContent: message });
      this.#root.append(alert);
      this.dispatchEvent(new CustomEvent("nqueens-error", { bubbles: true, composed: true, detail: { message } }));
    }
  }

  customElements.define("n-queens", NQueens);
}

export {};
