// What the Embed dialog does with the site's own files: packs them, measures a figure, and tests a hosted copy.

import { download } from "./download.js";
import { causeOf } from "./failure.js";

const PATIENCE_MS = 20_000;
const TYPES = { js: "text/javascript", wasm: "application/wasm" };
/** The columns, in pixels, in which a figure is measured: narrow ones, and both sides of each change of layout. */
const COLUMNS = [300, 400, 503, 504, 535, 536, 600, 700, 860, 1000];

/** @param {URL} url */
const fetched = (url) => download(url, AbortSignal.timeout(PATIENCE_MS));

/** @param {string} name */
const ownFile = (name) => fetched(new URL(name, import.meta.url));

/** The zip that the build puts beside index.html. */
export async function hostingFiles() {
  const zip = await ownFile("../nqueens.zip").catch(() => {
    throw new Error("this copy of the site has no nqueens.zip. Upload the folder that it was made from");
  });
  return new Uint8Array(await zip.arrayBuffer());
}

/**
 * One page that needs nothing else. An import map gives each of our files as a data address.
 * @param {string} settings The figure's query string.
 * @param {string} title
 * @param {string} lang
 */
export async function standalonePage(settings, title, lang) {
  /** @type {Record<string, string>} */
  const imports = {};
  const names = new Set(lang === "en" ? ["frame.js"] : ["frame.js", `${lang}.po`]);
  for (const name of names) {
    const [file, type] = [await ownFile(name), name.endsWith(".js") ? TYPES.js : TYPES.wasm];
    const content = await (type === TYPES.js ? file.text() : file.blob());
    if (typeof content === "string") for (const used of filesUsedBy(content)) names.add(used);
    imports[`nqueens/${name}`] = await dataAddress(
      new Blob([typeof content === "string" ? withMappedNames(content) : content], { type }),
    );
  }
  const page = document.implementation.createHTMLDocument(title);
  /** @type {(parent: Element, tag: string, attributes: Record<string, string>, text?: string) => void} */
  const add = (parent, tag, attributes, text = "") => {
    const element = parent.appendChild(Object.assign(page.createElement(tag), { textContent: text }));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  };
  Object.assign(page.documentElement, { lang, className: "frame" });
  page.head.insertAdjacentHTML(
    "afterbegin",
    `<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">`,
  );
  add(page.head, "style", {}, await (await ownFile("document.css")).text());
  add(page.head, "script", { type: "importmap" }, JSON.stringify({ imports }));
  add(page.head, "script", { type: "module" }, `import "nqueens/frame.js";`);
  add(
    page.body,
    "main",
    { id: "figure", "aria-label": title, "data-settings": settings },
    "This figure needs JavaScript.",
  );
  add(page.body, "pre", { id: "licences", hidden: "" }, await (await ownFile("../LICENSES.txt")).text());
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}

/** A name before a colon is a key among the wasm's imports, and no file. */
const OWN_FILE = /["']\.\/([\w-]+\.(?:js|wasm))["'](?!:)/g;
/** These may name a file for its types alone. */
const TYPE_COMMENT = /^\s*\/\*\*.*\*\/$/gm;

/** @param {string} script */
const filesUsedBy = (script) => Array.from(script.replaceAll(TYPE_COMMENT, "").matchAll(OWN_FILE), ([, name]) => name);

/**
 * A data address has no neighbours, so a script must name each of them through the import map.
 * @param {string} script
 */
function withMappedNames(script) {
  return script
    .replaceAll(/new URL\((["']\.\/[\w.-]+["']), import\.meta\.url\)/g, "new URL(import.meta.resolve($1))")
    .replace(/new URL\(`\.\/(.+?\.po)`, import\.meta\.url\)/, "new URL(import.meta.resolve(`nqueens/$1`))")
    .replaceAll(OWN_FILE, '"nqueens/$1"');
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function dataAddress(blob) {
  return new Promise((resolve) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(String(reader.result)) });
    reader.readAsDataURL(blob);
  });
}

/**
 * The height that the figure in a frame needs, so that the style sheets alone decide what a snippet reserves.
 * @param {HTMLIFrameElement} frame
 * @param {number} room The pixels to give its board or view.
 * @param {number} widest The widest column that it may stand in.
 */
export function neededHeight(frame, room, widest) {
  const host = frame.contentDocument?.getElementById("figure");
  if (!host?.shadowRoot?.querySelector(".app")) return undefined;
  const heights = COLUMNS.filter((width) => width <= widest).map((width) => {
    host.style.cssText = `width:${width}px;min-height:0;--nqueens-least-board:${room}px`;
    return host.offsetHeight;
  });
  host.style.cssText = "";
  return Math.max(...heights);
}

/**
 * Fetches what a reader's browser would, and says what is wrong.
 * @param {string} base The folder's address, which the author has typed.
 */
export async function hostingFault(base) {
  try {
    const folder = new URL(base);
    if (location.protocol === "https:" && folder.protocol === "http:")
      return "a secure page cannot load it over http:. Use https:";
    const loader = await script(new URL("n-queens.js", folder));
    const lib = loader.match(/\.\/(lib-\w+\/)/)?.[1];
    if (!lib) return `${folder}n-queens.js is not our script. Upload the folder again`;
    await Promise.all(["embed.html", "index.html", `${lib}document.css`].map((name) => fetched(new URL(name, folder))));
    const names = new Set(["figure.js", "frame.js", "page.js"]);
    for (const name of names) {
      const url = new URL(lib + name, folder);
      if (name.endsWith(".js")) for (const used of filesUsedBy(await script(url))) names.add(used);
      else if (!WebAssembly.validate(await (await fetched(url)).arrayBuffer()))
        return `${url} is damaged, or is a page in its place. Upload it again, as binary`;
    }
    return undefined;
  } catch (error) {
    const cause = causeOf(error);
    return cause.includes("CORS")
      ? `${cause}. Without that header this test cannot look further, but the iframe works, and so does the element in a post on that same site`
      : cause;
  }
}

/** @param {URL} url */
async function script(url) {
  const response = await fetched(url);
  const type = response.headers.get("content-type");
  if (!/(java|ecma)script/i.test(type ?? ""))
    throw new Error(`${url} is sent as ${type ?? "no type"}, and not as JavaScript`);
  return response.text();
}
