// The headless solver, for browsers and Node. solver.d.ts documents it.
/** @import * as Api from "./solver.js" */
import loadEngine, * as engine from "./lib/engine.js";

/** @type {Promise<void> | undefined} */
let loading;
let isLoaded = false;

/** @type {typeof Api.default} */
export default function init() {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function load() {
  const url = new URL("./lib/engine_bg.wasm", import.meta.url);
  await loadEngine({ module_or_path: url.protocol === "file:" ? await readFile(url) : url });
  isLoaded = true;
}

/**
 * Node cannot fetch a file. The module's name is hidden from bundlers, which would look for it.
 * @param {URL} url
 * @returns {Promise<BufferSource>}
 */
async function readFile(url) {
  const name = "node:fs/promises";
  return (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)).readFile(url);
}

/** @implements {Api.Search} */
export class Search {
  #search;

  /**
   * @param {number} n
   * @param {Api.SearchOptions} [options]
   */
  constructor(n, options) {
    const queens = options?.queens ?? [];
    const size = sizeText(n, 32);
    if (Array.isArray(options) || typeof (options ?? {}) !== "object" || !isListOfText(queens)) {
      throw new TypeError('pinned queens are given as { queens: ["b4", "d5"] }');
    }
    this.#search = new engine.Search(size, queens.join(" "));
  }

  get position() {
    return this.#search.position();
  }

  /** @returns {Api.SquareName[]} */
  get queens() {
    return this.#search.queens();
  }

  /** @returns {Api.Stats} */
  get stats() {
    return this.#search.stats();
  }

  /** @returns {number[][]} */
  get attacks() {
    return this.#search.attacks();
  }

  /** @returns {Api.Step | undefined} */
  step() {
    return this.#search.step();
  }

  /** @returns {Api.Step | undefined} */
  back() {
    return this.#search.back();
  }

  /** @param {number} position */
  seek(position) {
    if (typeof position !== "number") throw new TypeError(`a value of type ${typeof position} is not a step`);
    if (!(Number.isInteger(position) || position === Infinity) || position < 0) {
      throw new RangeError(`“${position}” is not a step: use a whole number, 0 or more`);
    }
    this.#search.seek(position);
  }

  *[Symbol.iterator]() {
    for (let step = this.step(); step; step = this.step()) yield step;
  }
}

/** @type {typeof Api.count} */
export function count(n) {
  const [total, unique] = engine.count(sizeText(n, 25));
  return { total, unique };
}

/**
 * The engine judges sizes as text. This checks what it cannot.
 * @param {unknown} n
 * @param {number} largest
 */
function sizeText(n, largest) {
  if (!isLoaded) throw new Error("call `await init()` before using the solver");
  if (typeof n !== "number")
    throw new TypeError(`n must be a number from 1 to ${largest}, but its type is ${typeof n}`);
  return String(n);
}

/** @param {unknown} value */
function isListOfText(value) {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}
