// The Embed dialog, in the words of an author.

/** @param {string} start The first words of the output's name. */
export async function chooseOutput(page, start) {
  const list = page.getByRole("dialog").locator(".outputs > select");
  await list.selectOption({ label: await list.locator("option", { hasText: start }).first().textContent() });
}

export const chooseKind = (page, name) => page.getByRole("radio", { name, exact: true }).click();

export async function unfold(page) {
  await page.getByRole("dialog").waitFor();
  await page.locator("dialog details").evaluateAll((folds) => folds.map((fold) => fold.setAttribute("open", "")));
}

/** `kind` is Element or Iframe. */
export async function snippetOf(page, kind) {
  await chooseOutput(page, kind);
  return page.getByRole("textbox", { name: `${kind} snippet` }).textContent();
}
