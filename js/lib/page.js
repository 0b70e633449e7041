// Starts the app on index.html, and hands the page to whichever wasm file serves the reader's mode.

/** @import { Bundle } from "./load.js" */
import { causeOf, showFailure } from "./failure.js";
import { loadBundle } from "./load.js";
import { trapNotice, trapOf } from "./trap.js";

const host = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {Map<Bundle, ReturnType<typeof mount>>} */
const tenants = new Map();
/** @type {ReturnType<typeof mount> | undefined} */
let tenant;
/** Counts the reader's wishes, so that a slow load cannot overrule a later one. */
let wish = 0;

const loader = { depart, stay: () => wish++, openDialog };

/** @param {Bundle} bundle */
function mount(bundle) {
  trapOf(bundle).then(() => host.replaceWith(Object.assign(trapNotice(), { className: "notice" })));
  const root = document.createElement("div");
  return { root, sheet: bundle.styleSheet(), page: new bundle.Page(root, loader) };
}

/**
 * @param {string} query
 * @param {string} [switchTo]
 */
async function depart(query, switchTo) {
  const thisWish = ++wish;
  try {
    const bundle = await loadBundle(switchTo ? `mode=${switchTo}` : query);
    if (wish !== thisWish) return;
    const hadFocus = Boolean(host.shadowRoot?.activeElement);
    tenant?.page.leave();
    tenant = tenants.get(bundle) ?? mount(bundle);
    tenants.set(bundle, tenant);
    const shadow = host.shadowRoot ?? host.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [tenant.sheet];
    shadow.replaceChildren(tenant.root);
    tenant.page.arrive(query, switchTo, hadFocus);
  } catch (error) {
    if (tenant) tenant.page.strand(`That mode could not be loaded: ${causeOf(error)}. Try reloading the page.`);
    else showFailure(host, error);
  }
}

/** @param {string} query */
async function openDialog(query) {
  try {
    const { default: init, showDialog } = await import("./dialog.js");
    await init();
    showDialog(query);
  } catch (error) {
    alert(`The Embed dialog could not be loaded (${error}).`);
  }
}

depart(location.search);
