// What a program finds around it: a console, and the parts of Node with which it reads n and prints.
/** @import { Job } from "../runner.js" */
/** @import { Tracer } from "./tracer.js" */
import inspect from "object-inspect";

/** @typedef {(...values: unknown[]) => unknown} Callback */

const MOST_INPUTS = 3;

/** The program needs something that is not here, or more input than n. It is no bug of the program. */
export class Lacking extends Error {
  /**
   * @param {"unsupported" | "input"} kind
   * @param {string} what
   */
  constructor(kind, what) {
    super(what);
    this.kind = kind;
  }
}

/** @param {unknown} value */
const shown = (value) => (typeof value === "string" ? value : inspect(value, { depth: 8 }));

/** @param {unknown[]} values */
function format(...values) {
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map(shown).join(" ");
  const fill = (/** @type {string} */ blank) => {
    if (rest.length === 0) return blank;
    const value = shown(rest.shift());
    return blank === "%c" ? "" : value;
  };
  return [first.replace(/%[sdifoOc]/g, fill), ...rest.map(shown)].join(" ");
}

/**
 * A member that it lacks is named as such, and not taken for a bug.
 * @param {string} name
 * @param {object} members
 */
function partOf(name, members) {
  return new Proxy(members, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || key === "then") return Reflect.get(target, key);
      throw new Lacking("unsupported", `${name}.${key}`);
    },
  });
}

/**
 * The globals of one run, and its callbacks that wait. Those run in order with no delay: the reader sets the pace.
 * @param {Tracer} tracer
 * @param {Job} job
 */
export function connect(tracer, { n, seed, source }) {
  /** @type {Map<number, Callback>} */
  const waiting = new Map();
  let lastId = 0;
  /** @type {(callback: Callback, delay?: number, ...values: unknown[]) => number} */
  const later = (callback, _, ...values) => {
    waiting.set(++lastId, () => callback(...values));
    return lastId;
  };
  const nothing = () => {};
  const write = (/** @type {unknown} */ text) => tracer.write(String(text));
  /** @type {Callback} */
  const log = (...values) => write(`${format(...values)}\n`);
  const ask = (prompt = "") => {
    if (++tracer.draws.input > MOST_INPUTS) throw new Lacking("input", prompt);
    tracer.send("input");
    if (prompt) write(`${prompt.trimEnd()} ${n}\n`);
    return String(n);
  };
  /** @type {(event: string, callback: Callback) => object} */
  const on = (event, callback) => {
    if (event === "line") later(() => callback(ask()));
    else if (event === "data") later(() => callback(`${ask()}\n`));
    else if (event === "end" || event === "close") later(() => later(callback));
    return reader;
  };
  /** @type {(prompt: string, callback?: Callback) => unknown} */
  const question = (prompt, callback) => (callback ? later(() => callback(ask(prompt))) : Promise.resolve(ask(prompt)));
  const reader = partOf("readline", { on, once: on, question, close: nothing, resume: nothing, setEncoding: nothing });
  const readline = { createInterface: () => reader };
  const readFileSync = (/** @type {unknown} */ file) => {
    if (file !== 0 && file !== "/dev/stdin") throw new Lacking("unsupported", `fs.readFileSync(${shown(file)})`);
    return `${ask()}\n`;
  };

  if (/\bargv\b/.test(source)) tracer.send("argument");
  const process = partOf("process", {
    argv: ["node", "program.js", String(n)],
    env: {},
    stdin: reader,
    stdout: { write },
    stderr: { write },
    exit: () => tracer.halt("finished"),
  });
  /** @type {Record<string, unknown>} */
  const modules = {
    process,
    readline,
    "readline/promises": readline,
    "readline-sync": { question: ask, questionInt: (/** @type {string} */ prompt) => Number(ask(prompt)) },
    "prompt-sync": () => ask,
    fs: partOf("fs", { readFileSync }),
    os: partOf("os", { EOL: "\n" }),
    util: partOf("util", { format, inspect: shown }),
    perf_hooks: { performance },
  };
  const module = { exports: {} };
  const require = (/** @type {string} */ name) => {
    const found = modules[name.replace("node:", "")];
    if (!found) throw new Lacking("unsupported", `require("${name}")`);
    return found;
  };
  const table = (/** @type {unknown} */ rows) => {
    if (!Array.isArray(rows) || !rows.every(Array.isArray)) return log(rows);
    write(`${rows.map((row) => row.map(shown).join("\t")).join("\n")}\n\n`);
  };
  const printers = {
    log,
    info: log,
    warn: log,
    error: log,
    debug: log,
    dir: (/** @type {unknown} */ v) => log(v),
    table,
  };

  let randomState = seed || 1;
  Math.random = () => {
    tracer.draws.random++;
    // Xorshift, so that a second run takes the same way as the first.
    randomState ^= randomState << 13;
    randomState ^= randomState >>> 17;
    randomState ^= randomState << 5;
    return (randomState >>> 0) / 2 ** 32;
  };
  const writeHtml = (/** @type {unknown} */ html) =>
    write(`${html}`.replace(/<\/?br\s*\/?>/gi, "\n").replaceAll("&nbsp;", " "));
  const globals = {
    console: new Proxy(printers, { get: (target, key) => Reflect.get(target, key) ?? nothing }),
    document: partOf("document", {
      write: writeHtml,
      writeln: (/** @type {unknown} */ html) => writeHtml(`${html}\n`),
    }),
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    process,
    prompt: ask,
    alert: log,
    window: globalThis,
    global: globalThis,
    setTimeout: later,
    setImmediate: later,
    setInterval() {
      throw new Lacking("unsupported", "setInterval");
    },
    clearTimeout: (/** @type {number} */ id) => waiting.delete(id),
  };
  return { globals, waiting };
}
