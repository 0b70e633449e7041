// Gives jobs to a sandbox, one at a time, and gathers what it sends. Whatever comes from there is only text.
/** @import { Language } from "./runtimes.js" */
import { Refusal } from "./refusal.js";
import { loadRuntime, progressOf } from "./runtimes.js";
import { Sandbox } from "./sandbox.js";

/**
 * @typedef {object} Job
 * @property {string} source
 * @property {string | null} call What to evaluate after it, with `{}` in the place of n. With none, one is looked for.
 * @property {number} seed Of the random numbers. Each press of Run has its own, and so its own interpreter.
 * @property {number} n
 * @property {number[]} earlier The sizes with which a function is called first, unseen.
 * @property {number | null} at The number of the line run at which to stop and read the variables.
 * @property {number} mostLines
 * @property {number} mostOutput
 */

/**
 * | Kind | Texts |
 * | --- | --- |
 * | loading | the thousandths of the runtime that have come, or none once the job has started |
 * | trace | the trace |
 * | look | the line, the calls, an empty text, and each variable's name and value |
 * | a kind of `Refusal` | its cause |
 * @typedef {(kind: string, texts: string[]) => void} Reply
 */

const PROGRESS_MS = 150;
/** A tracer keeps far below this. A program that writes to the page in its place does not. */
const MOST_TRACE_CHARACTERS = 60_000_000;

/** @type {Map<Language, Sandbox>} Started ahead, and never used. */
const spares = new Map();

export class Runner {
  #reply;
  /** @type {{ seed: number, sandbox: Sandbox } | undefined} */
  #current;
  /** @type {((kind: string, text?: string) => void) | undefined} Ends the job that is under way, with what it has sent. */
  #cutOff;

  /** @param {Reply} reply */
  constructor(reply) {
    this.#reply = reply;
  }

  /**
   * It replies once, besides its progress, unless `end` comes first.
   * @param {Language} language
   * @param {string} source
   * @param {string | undefined} call
   * @param {number} seed
   * @param {number} n
   * @param {Uint8Array} earlier
   * @param {number | undefined} at
   * @param {number} seconds
   * @param {number} mostLines
   * @param {number} mostOutput
   */
  async start(language, source, call, seed, n, earlier, at, seconds, mostLines, mostOutput) {
    /** @type {Job} */
    const job = {
      source: asTyped(source),
      call: call ?? null,
      seed,
      n,
      earlier: [...earlier],
      at: at ?? null,
      mostLines,
      mostOutput,
    };
    /** @type {string[]} */
    const trace = [];
    let timer = setInterval(() => this.#reply("loading", [`${Math.floor(1000 * progressOf(language))}`]), PROGRESS_MS);
    let isOver = false;
    /** @param {() => void} answer */
    const finish = (answer) => {
      if (isOver) return;
      isOver = true;
      clearInterval(timer);
      this.#cutOff = undefined;
      answer();
    };
    const answer = () =>
      job.at === null ? this.#reply("trace", [trace.join("\n")]) : this.#reply("look", lookIn(trace.at(-1)));
    /** @type {(kind: string, text?: string) => void} */
    const cutOff = (kind, text = "") => {
      this.#discard();
      trace.push(JSON.stringify({ ending: { kind, text: text.slice(0, 300) } }));
      finish(kind === "unwanted" ? () => {} : answer);
    };
    this.#cutOff = cutOff;

    try {
      const runtime = await loadRuntime(language);
      if (isOver) return;
      if (this.#current?.seed !== job.seed) {
        this.#discard();
        this.#current = { seed: job.seed, sandbox: spares.get(language) ?? new Sandbox(runtime) };
        spares.delete(language);
      }
      const port = await this.#current.sandbox.port;
      if (isOver) return;
      clearInterval(timer);
      timer = setTimeout(() => cutOff("time"), seconds * 1000);
      let characters = 0;
      port.onmessage = ({ data }) => {
        if (isOver) return;
        if (typeof data !== "string") return cutOff("died", String(data?.failure));
        characters += data.length;
        if (characters > MOST_TRACE_CHARACTERS) return cutOff("output");
        trace.push(data);
        if (!/^\{"(ending|look)"/.test(data)) return;
        if (!spares.has(language)) spares.set(language, new Sandbox(runtime));
        finish(answer);
      };
      port.postMessage(job);
      this.#reply("loading", []);
    } catch (error) {
      if (isOver) return;
      this.#discard();
      const refusal = error instanceof Refusal ? error : new Refusal("not-loaded", String(error));
      finish(() => this.#reply(refusal.kind, [refusal.message]));
    }
  }

  /** Ends the job at once, and answers with what has run. */
  stop() {
    this.#cutOff?.("stopped");
  }

  /** Ends any job with no answer, and frees the interpreter. */
  end() {
    this.#cutOff?.("unwanted");
    this.#discard();
  }

  #discard() {
    this.#current?.sandbox.end();
    this.#current = undefined;
  }
}

/** @param {string} entry */
function lookIn(entry = "") {
  try {
    const { line, calls, variables } = JSON.parse(entry).look;
    return [line, ...calls, "", ...variables.flat()].map(String);
  } catch {
    // The run did not come to that position again.
    return [];
  }
}

/**
 * Undoes what copying from a web page does to code. Each line keeps its number.
 * @param {string} source
 */
function asTyped(source) {
  const plain = source.replaceAll("\u00a0", " ").replace(/[\ufeff\u200b]/g, "");
  return plain.replace(/^```\w*[ \t]*$/gm, "");
}
