// Fetches catalogues of translations, each once for the whole page.

import { download } from "./download.js";

const PATIENCE_MS = 10_000;
const MOST_BYTES = 2_000_000;

/** @type {Map<string, Promise<string>>} */
const texts = new Map();

/** @param {string} tag A language that is shipped. */
export const shippedCatalogue = async (tag) => catalogueAt(new URL(`./${tag}.po`, import.meta.url).href);

/** @param {string} address */
export async function catalogueAt(address) {
  const text = texts.get(address) ?? fetchText(new URL(address, document.baseURI));
  texts.set(address, text);
  text.catch(() => texts.delete(address));
  return text;
}

/** @param {URL} url */
async function fetchText(url) {
  const response = await download(url, AbortSignal.timeout(PATIENCE_MS));
  const file = await response.blob();
  if (file.size > MOST_BYTES) throw new Error(`${url} is over the limit of 2 MB`);
  return file.text();
}
