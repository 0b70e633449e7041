// What the Embed dialog does with the site's own files: packs them, measures a figure, and tests a hosted copy.

import { download } from "./download.js";
import { causeOf } from "./failure.js";

const PATIENCE_MS = 20_000;
/** What a figure fetches as it runs, besides its catalogue. */
const CARRIED_FILES = ["./app_bg.wasm", "./engine_bg.wasm", "./engine.js", "./worker.js"];
/** What is tested in a hosted copy that has no list of its files, as those of 0.3 and before have none. */
const MAIN_FILES = ["app.js", "figure.js", "frame.js", "page.js", "app_bg.wasm", "engine_bg.wasm"];
/** The columns, in pixels, in which a figure is measured: narrow ones, and both sides of each change of layout. */
const COLUMNS = [300, 400, 503, 504, 535, 536, 600, 700, 860, 1000];

/** @param {URL} url */
const fetched = (url) => download(url, AbortSignal.timeout(PATIENCE_MS));

/** @param {string} name */
const ownFile = (name) => fetched(new URL(name, import.meta.url));

/** @param {string} name */
const ownText = async (name) => (await ownFile(name)).text();

/** The zip that the build puts beside index.html. */
export async function hostingFiles() {
  const zip = await ownFile("../nqueens.zip").catch(() => {
    throw new Error("this copy of the site has no nqueens.zip. Upload the folder that it was made from");
  });
  return new Uint8Array(await zip.arrayBuffer());
}

/** The zip does not hold itself. */
export const hasZip = () =>
  fetch(new URL("../nqueens.zip", import.meta.url), { method: "HEAD" }).then(
    ({ ok, headers }) => ok && !headers.get("content-type")?.startsWith("text/html"),
    () => true,
  );

/**
 * One page that needs nothing else. Its script is frame.js, which the build has bundled as one-file.js.
 * @param {string} settings The figure's query string.
 * @param {string} title
 * @param {string} lang
 */
export async function standalonePage(settings, title, lang) {
  const names = lang === "en" ? CARRIED_FILES : [...CARRIED_FILES, `./${lang}.po`];
  const files = await Promise.all(names.map(async (name) => [name, await dataAddress(name)]));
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
  add(page.head, "style", {}, await ownText("document.css"));
  add(page.head, "script", { type: "application/json", id: "files" }, JSON.stringify(files));
  add(page.head, "script", { type: "module" }, await ownText("one-file.js"));
  add(
    page.body,
    "main",
    { id: "figure", "aria-label": title, "data-settings": settings },
    "This figure needs JavaScript.",
  );
  add(page.body, "pre", { id: "licences", hidden: "" }, await ownText("../LICENSES.txt"));
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}

/**
 * @param {string} name
 * @returns {Promise<string>}
 */
async function dataAddress(name) {
  // Only a script's type matters.
  const type = name.endsWith(".js") ? "text/javascript" : "application/octet-stream";
  const blob = new Blob([await (await ownFile(name)).blob()], { type });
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
 * @param {boolean} needsPython
 */
export async function hostingFault(base, needsPython) {
  try {
    const folder = new URL(base);
    if (location.protocol === "https:" && folder.protocol === "http:")
      return "a secure page cannot load it over http:. Use https:";
    const loader = await script(new URL("n-queens.js", folder));
    const lib = loader.match(/\.\/(lib-\w+\/)/)?.[1];
    if (!lib) return `${folder}n-queens.js is not our script. Upload the folder again`;
    await Promise.all(["embed.html", "index.html", `${lib}document.css`].map((name) => fetched(new URL(name, folder))));
    const list = fetched(new URL(`${lib}files.json`, folder)).then((response) => response.json());
    for (const name of await list.catch(() => MAIN_FILES)) {
      const url = new URL(lib + name, folder);
      if (name.endsWith(".js")) await script(url);
      else if (name.endsWith(".po") && !(await (await fetched(url)).text()).includes("msgid"))
        return `${url} is damaged, or is a page in its place. Upload it again`;
      else if (name.endsWith(".wasm") && !WebAssembly.validate(await (await fetched(url)).arrayBuffer()))
        return `${url} is damaged, or is a page in its place. Upload it again, as binary`;
    }
    if (needsPython && !(await hasPython(folder)))
      return "this figure runs Python, which the zip leaves out. Put the folder “python” from a full copy beside n-queens.js";
    return undefined;
  } catch (error) {
    const cause = causeOf(error);
    return cause.includes("CORS")
      ? `${cause}. If only the header is lacking, the iframe works, and so does the element in a post on that same site`
      : cause;
  }
}

/** @param {URL} folder */
const hasPython = (folder) =>
  fetched(new URL("python/pyodide-lock.json", folder))
    .then((response) => response.json())
    .then(Boolean, () => false);

/** @param {URL} url */
async function script(url) {
  const response = await fetched(url);
  const type = response.headers.get("content-type");
  if (!/(java|ecma)script/i.test(type ?? ""))
    throw new Error(`${url} is sent as ${type ?? "no type"}, and not as JavaScript`);
  return response.text();
}
