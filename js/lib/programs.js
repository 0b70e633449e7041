// Loads the editor and the runner when they are first wanted, so that they are no part of the first load.

/** @type {typeof import("./programs/index.js") | undefined} */
let tools;
let failures = 0;

/** It rejects with the cause, as text. */
export async function loadTools() {
  // A browser remembers a module that failed, so another try needs another address.
  const again = `./programs/index.js?${failures}`;
  const loading = failures ? import(/* @vite-ignore */ /* webpackIgnore: true */ again) : import("./programs/index.js");
  tools ??= await loading.catch((error) => {
    failures++;
    throw String(error);
  });
  return tools;
}

export const loadedTools = () => tools;

/** The address of the full page, unless a bundler has taken this file away from it. */
export const pageAddress = () => import.meta.url.match(/^(.*\/)lib-\d+\/programs\.js$/)?.[1];
