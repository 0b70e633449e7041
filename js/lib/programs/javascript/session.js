// Runs one job: a program at one size, to its end or to a position.
/** @import { Job } from "../runner.js" */
import inspect from "object-inspect";
import { findEntry } from "./entry.js";
import { Instrumented } from "./instrument.js";
import { parseProgram, placesIn } from "./syntax.js";
import { connect, Lacking } from "./terminal.js";
import { HALT, Tracer } from "./tracer.js";

const AsyncFunction = /** @type {FunctionConstructor} */ ((async () => {}).constructor);
/** What a page or another runtime would have given the program. */
const MISSING_GLOBAL = / (\$|jQuery|_|React|describe|test|it|readline|print|Deno|Buffer|localStorage)(?= is not|$)/;

/** Resolves when every promise that can be settled has been. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

/**
 * @param {Job} job
 * @param {(entry: string) => void} post
 */
export async function run(job, post) {
  const tracer = new Tracer(job, post);
  const { globals, waiting } = connect(tracer, job);
  const namesBefore = new Set(Object.keys(globalThis));
  /** @param {unknown} error */
  const crash = (error) => error === HALT || tracer.end(...describe(error, tracer, job.source));
  Object.assign(globalThis, globals);
  globalThis.onunhandledrejection = (event) => {
    event.preventDefault();
    crash(event.reason);
  };
  try {
    tracer.end(await execute(job, tracer, waiting));
  } catch (error) {
    crash(error);
  }
  // A variable that was never declared is a global, and must not reach the next job.
  for (const name of Object.keys(globalThis)) if (!namesBefore.has(name)) Reflect.deleteProperty(globalThis, name);
}

/**
 * Returns the kind of ending.
 * @param {Job} job
 * @param {Tracer} tracer
 * @param {Map<number, () => unknown>} waiting
 */
async function execute(job, tracer, waiting) {
  const places = placesIn(parseProgram(job.source));
  const entry = job.call ?? findEntry(places, job.source);
  const program = new Instrumented(job.source, places);
  tracer.program = program;
  tracer.send({ outline: program.outline });

  const script = `${program.code}\n;return _nq_n=>${entry?.replace("{}", "_nq_n")}`;
  const start = await complete(new AsyncFunction("_nq", script)(tracer), waiting);
  const hasRun = tracer.printed > 0 || tracer.hasCalled || program.outline.functions.length === 0;
  if (hasRun && !job.call) {
    const { lastResult } = tracer;
    if (Array.isArray(lastResult) || typeof lastResult !== "object") sendValue(lastResult, tracer, job);
    return "finished";
  }
  if (!entry || typeof start !== "function") return "not-started";
  for (const size of job.earlier) {
    try {
      tracer.muted(() => whole(start(size)));
    } catch {
      // That size has had its own verdict.
    }
  }
  tracer.send({ called: entry.replace("{}", String(job.n)) });
  sendValue(await complete(whole(start(job.n)), waiting), tracer, job);
  return "finished";
}

/**
 * Runs the program's callbacks until none waits, and returns what the work has come to by then.
 * @param {unknown} work
 * @param {Map<number, () => unknown>} waiting
 */
async function complete(work, waiting) {
  const result = Promise.resolve(work);
  // A failure ends the queue, and is thrown below.
  result.catch(() => waiting.clear());
  await nextTask();
  for (const [id, callback] of waiting) {
    waiting.delete(id);
    callback();
    await nextTask();
  }
  return Promise.race([result, nextTask()]);
}

/** @param {any} value */
const whole = (value) => (typeof value?.next === "function" && Symbol.iterator in value ? [...value] : value);

/**
 * @param {unknown} value
 * @param {Tracer} tracer
 * @param {Job} job
 */
function sendValue(value, tracer, job) {
  if (value === undefined || value instanceof Promise) return;
  const text = tracer.muted(() => inspect(value instanceof Set ? [...value] : value, { depth: 8 }));
  if (text.length > job.mostOutput) tracer.halt("output");
  tracer.send({ returned: text });
}

/**
 * The kind of ending, and a traceback of the program's own lines.
 * @param {unknown} error
 * @param {Tracer} tracer
 * @param {string} source
 * @returns {[string, object]}
 */
function describe(error, tracer, source) {
  const calls = tracer.program ? tracer.thrown(error) : [];
  const line = calls[0]?.[1] ?? Reflect.get(Object(error), "loc")?.line ?? 0;
  if (error instanceof Lacking) return [error.kind, { line, text: error.message }];
  const message = error instanceof Error ? `${error.name}: ${error.message}` : inspect(error);
  // The parser's message ends with the line and column.
  const text = (tracer.program ? message : message.replace(/ \(\d+:\d+\)$/, "")).slice(0, 300);
  if (error instanceof ReferenceError && MISSING_GLOBAL.test(text)) return ["unsupported", { line, text }];
  const isRaised = calls.length > 0 && /\bthrow\b/.test(source.split("\n")[line - 1] ?? "");
  return [isRaised ? "raised" : "crashed", { line, text, calls }];
}
