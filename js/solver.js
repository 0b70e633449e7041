// The headless solver, for browsers and Node. solver.d.ts documents it.
/** @import * as Api from "./solver.js" */
import loadEngine, * as engine from "./lib/engine.js";

const MOST_CHARACTERS = 64e6;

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
    warnOfUnknown(options, ["queens", "order"], "new Search");
    this.#search = new engine.Search(size, queens.join(" "), String(options?.order ?? "rows"));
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
    this.#search.seek(wholeNumber(position, "a step"));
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

/** @type {Map<string, engine.Index>} Each size's index is built once, and only as far as it is used. */
const indexes = new Map();

/** @type {typeof Api.solutionAt} */
export function solutionAt(n, index) {
  const size = sizeText(n, 17);
  const solutions = indexes.get(size) ?? new engine.Index(size);
  indexes.set(size, solutions);
  return solutions.get(wholeNumber(index, "an index"))?.split(" ");
}

/** @type {typeof Api.check} */
export function check(text, options) {
  requireEngine();
  warnOfUnknown(options, ["n", "base", "transpose", "flip"], "check");
  const { n, base, transpose = false, flip = false } = options ?? {};
  if (typeof text !== "string")
    throw new TypeError(`check takes the text of boards, but got a value of type ${typeof text}`);
  if (![undefined, 0, 1].includes(base)) throw new RangeError(`“${base}” is not a base: use 0 or 1`);
  // A longer text is refused whatever it holds, so the rest need not be copied.
  const [start, size] = [text.slice(0, MOST_CHARACTERS + 1), n === undefined ? n : String(n)];
  return JSON.parse(engine.check(start, base, Boolean(transpose), Boolean(flip), size));
}

/** @type {Set<string>} Each is given once, since a call may be in a loop. */
const warnings = new Set();

/**
 * @param {unknown} options
 * @param {string[]} known
 * @param {string} taker The function that was given them.
 */
function warnOfUnknown(options, known, taker) {
  if (options === undefined || options === null) return;
  const names = typeof options === "object" ? Object.keys(options) : [String(options)];
  for (const name of names.filter((name) => !known.includes(name))) {
    const warning = `nqueens: “${name}” is not an option of ${taker}, and has no effect. It takes { ${known.join(", ")} }.`;
    if (!warnings.has(warning)) console.warn(warning);
    warnings.add(warning);
  }
}

function requireEngine() {
  if (!isLoaded) throw new Error("call `await init()` before using the solver");
}

/**
 * @param {unknown} value
 * @param {string} what
 */
function wholeNumber(value, what) {
  if (typeof value !== "number") throw new TypeError(`a value of type ${typeof value} is not ${what}`);
  if (!(Number.isInteger(value) || value === Infinity) || value < 0) {
    throw new RangeError(`“${value}” is not ${what}: use a whole number, 0 or more`);
  }
  return value;
}

/**
 * The engine judges sizes as text. This checks what it cannot.
 * @param {unknown} n
 * @param {number} largest
 */
function sizeText(n, largest) {
  requireEngine();
  if (typeof n !== "number")
    throw new TypeError(`n must be a number from 1 to ${largest}, but its type is ${typeof n}`);
  return String(n);
}

/** @param {unknown} value */
function isListOfText(value) {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}
