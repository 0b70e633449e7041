// Reads a running program's variables: as text for the reader, and exactly, to prove that it repeats itself.

import inspect from "object-inspect";

/** @typedef {[name: string, value: unknown]} Variable */

const LONGEST_VALUE = 4000;
/** How `inspect` writes what hides its state, or lies too deep. */
const HIDDEN = /Generator|Iterator|Weak|Promise|\[Object\]|\[Array\]/;
const BROWSERS_NAMES = new Set(Object.getOwnPropertyNames(globalThis));

/**
 * Those that have a value just now. The fields of `this` are listed one by one.
 * @param {string[]} names
 * @param {(name: string) => unknown} read
 */
export function variablesIn(names, read) {
  /** @type {Variable[]} */
  const variables = [];
  for (const name of [...names, "this"]) {
    try {
      const value = read(name);
      if (value === globalThis || (BROWSERS_NAMES.has(name) && value === Reflect.get(globalThis, name))) continue;
      if (name !== "this") variables.push([name, value]);
      else for (const [field, item] of Object.entries(value ?? {})) variables.push([`this.${field}`, item]);
    } catch {
      // It is out of scope, or not yet declared.
    }
  }
  return variables;
}

/** @param {unknown} value */
export function textOf(value, longest = LONGEST_VALUE) {
  const text = inspect(value, { depth: 4 }).replaceAll("[ ", "[").replaceAll(" ]", "]");
  return text.length <= longest ? text : `${text.slice(0, longest - 1)}…`;
}

/**
 * `undefined` if some of their state is hidden.
 * @param {Variable[]} variables
 */
export function fingerprint(variables) {
  const text = inspect(variables, { depth: 20 });
  return HIDDEN.test(text) ? undefined : text;
}
