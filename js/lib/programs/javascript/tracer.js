// Takes the calls of an instrumented program, and writes its trace. src/check/program/trace.rs has the format.
/** @import { Job } from "../runner.js" */
/** @import { Instrumented } from "./instrument.js" */
import { fingerprint, textOf, variablesIn } from "./state.js";
import { Watch } from "./watch.js";

/** @typedef {{ name: string, values: unknown[], line: number, watches?: Map<number, Watch> }} Frame */

const [CALL, LEAVE, TURN, VALUE] = [-1, -2, -3, -4];
const LONGEST_CHUNK = 8192;
/** Enough to show that a scan grows with the board. */
const LONGEST_SCAN = 32;
const LONGEST_ARGUMENT = 16;
const MOST_CALLS = 40;

/** Unwinds the program. Each line throws it again, so no `catch` of the program can stop it. */
export const HALT = Symbol("halt");

export class Tracer {
  /** @type {Instrumented | undefined} */
  program;
  printed = 0;
  /** How often it has drawn a random number or read its input. */
  draws = { random: 0, input: 0 };
  hasCalled = false;
  hasEnded = false;
  /** @type {unknown} */
  lastResult;
  #job;
  #post;
  /** @type {number[]} */
  #events = [];
  /** @type {[number, string][]} */
  #output = [];
  #position = 0;
  #nextFlush = 1;
  /** @type {Frame[]} */
  #frames = [{ name: "", values: [], line: 0 }];
  /** @type {Set<unknown>} */
  #sizes = new Set();
  /** @type {Watch | undefined} */
  #watched;
  /** @type {{ error: unknown, calls: [string, number][] } | undefined} */
  #thrown;
  #isMuted = false;

  /**
   * @param {Job} job
   * @param {(entry: string) => void} post
   */
  constructor(job, post) {
    this.#job = job;
    this.#post = post;
  }

  get #frame() {
    return this.#frames[this.#frames.length - 1];
  }

  get #isRecording() {
    return !this.#isMuted && !this.hasEnded && this.#job.at === null;
  }

  /**
   * Returns whether it wants `peek` to be called.
   * @param {number} number
   */
  line(number) {
    if (this.hasEnded) throw HALT;
    if (this.#isMuted) return false;
    this.#frame.line = number;
    this.#events.push(number);
    if (++this.#position >= this.#nextFlush) this.#flush();
    return this.#position === this.#job.at || this.#watched?.seen !== undefined;
  }

  /**
   * @param {number} scope
   * @param {(name: string) => unknown} read
   */
  peek(scope, read) {
    const variables = this.muted(() => variablesIn(this.program?.scopes[scope] ?? [], read));
    const { line } = this.#frame;
    if (this.#job.at === null) {
      return this.#watched?.see(this.muted(() => fingerprint([[`${line}`, this.draws], ...variables])));
    }
    const callText = (/** @type {Frame} */ { name, values }) =>
      `${name}(${values.map((value) => textOf(value, LONGEST_ARGUMENT)).join(", ")})`;
    const data = variables.filter(([, value]) => typeof value !== "function");
    const look = this.muted(() => ({
      line,
      calls: this.#frames.slice(1).slice(-MOST_CALLS).reverse().map(callText),
      variables: data.map(([name, value]) => [name, textOf(value)]),
    }));
    this.#post(JSON.stringify({ look }));
    this.hasEnded = true;
    throw HALT;
  }

  /**
   * @param {number} index
   * @param {unknown[]} values
   */
  call(index, values) {
    const name = this.program?.outline.functions[index] ?? "";
    this.hasCalled ||= name !== "constructor";
    this.#frames.push({ name, values, line: this.#frame.line });
    if (!this.#isMuted) this.#events.push(CALL, index);
  }

  leave() {
    if (this.#frames.length > 1) this.#frames.pop();
    if (!this.#isMuted) this.#events.push(LEAVE);
  }

  /**
   * In an exercise, looking through an array counts as a line for each item.
   * @param {number} number
   * @param {unknown} items
   */
  scanned(number, items) {
    if (this.#job.call && Array.isArray(items)) {
      for (let item = 0; item < Math.min(items.length, LONGEST_SCAN); item++) this.line(number);
    }
    return items;
  }

  /** @param {number} loop */
  turn(loop) {
    if (!this.#isMuted) this.#events.push(TURN, loop);
  }

  /**
   * @param {number} slot
   * @param {unknown} value
   */
  value(slot, value) {
    if (Number.isSafeInteger(value) && !this.#isMuted) this.#events.push(VALUE, slot, Number(value));
  }

  /** @param {unknown} value */
  size(value) {
    if (this.#sizes.has(value) || this.#isMuted) return;
    if (typeof value === "number" && Number.isInteger(value) && value > 0 && value <= 1000) {
      this.#sizes.add(value);
      this.send({ size: value });
    }
  }

  /** @param {unknown} value */
  result(value) {
    this.lastResult = value;
  }

  /** @param {number} loop */
  begin(loop) {
    this.#frame.watches?.delete(loop);
  }

  /**
   * @param {number} loop
   * @param {number} first
   * @param {number} last
   */
  watch(loop, first, last) {
    // A private field is state that cannot be seen.
    if (!this.#isRecording || this.program?.hasPrivateFields) return;
    this.#frame.watches ??= new Map();
    const watch = this.#frame.watches.get(loop) ?? new Watch();
    this.#frame.watches.set(loop, watch);
    const round = watch.turn();
    if (round > 0) this.halt("endless", { line: first, last_line: last, since: this.#position - round });
    if (!watch.seen || watch === this.#watched) return;
    // A watch that has missed a line proves nothing.
    this.#watched?.see(undefined);
    this.#watched = watch;
  }

  /**
   * Returns the calls under way where an error was first seen, each with its line, from the innermost.
   * @param {unknown} error
   */
  thrown(error) {
    if (!this.#thrown || this.#thrown.error !== error) {
      const frames = this.#frames.slice(-MOST_CALLS).reverse();
      this.#thrown = { error, calls: frames.map(({ name, line }) => [name, line]) };
    }
    return this.#thrown.calls;
  }

  /** @param {string} text */
  write(text) {
    if (this.#isMuted) return;
    const room = this.#job.mostOutput - this.printed;
    this.printed += text.length;
    this.#output.push([this.#position, text.slice(0, Math.max(room, 0))]);
    if (text.length > room) this.halt("output");
  }

  /** @param {unknown} entry */
  send(entry) {
    // A lone surrogate is no text.
    const wellFormed = (/** @type {string} */ _, /** @type {unknown} */ value) =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "?") : value;
    if (this.#isRecording) this.#post(JSON.stringify(entry, wellFormed));
  }

  /**
   * What runs meanwhile is no part of the trace.
   * @template T
   * @param {() => T} work
   */
  muted(work) {
    this.#isMuted = true;
    try {
      return work();
    } finally {
      this.#isMuted = false;
    }
  }

  /**
   * @param {string} kind
   * @param {object} [details]
   */
  end(kind, details) {
    this.#flush();
    this.send({ ending: { kind, is_random: this.draws.random > 0, ...details } });
    if (this.#job.at !== null && !this.hasEnded) this.#post(JSON.stringify({ look: null }));
    this.hasEnded = true;
  }

  /**
   * @param {string} kind
   * @param {object} [details]
   */
  halt(kind, details) {
    this.end(kind, details);
    throw HALT;
  }

  #flush() {
    const isCut = this.#position > this.#job.mostLines;
    if (this.#output.length > 0 || !isCut) {
      this.send({ chunk: { events: isCut ? [] : this.#events, output: this.#output } });
    }
    if (isCut) this.send("cut");
    this.#events = [];
    this.#output = [];
    // Chunks start small, so that a program that hangs early has shown its first lines.
    this.#nextFlush = this.#position + Math.min(this.#position, isCut ? 100 * LONGEST_CHUNK : LONGEST_CHUNK);
  }
}
