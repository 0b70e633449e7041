// Code in the fragment of a link: compressed, and in the letters that an address may have.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

let last = { code: "", packed: "" };

/** @param {string} code */
export function pack(code) {
  if (code !== last.code) {
    const base64 = btoa(strFromU8(deflateSync(strToU8(code)), true));
    last = { code, packed: base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "") };
  }
  return last.packed;
}

/**
 * Throws if the text is damaged. It gives no more than `mostBytes`, however much is packed.
 * @param {string} packed
 * @param {number} mostBytes
 */
export function unpack(packed, mostBytes) {
  const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
  return strFromU8(inflateSync(bytes, { out: new Uint8Array(mostBytes) }));
}
