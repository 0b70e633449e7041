// Lets links in the example article's prose drive a figure. Without it, they open the same step on the full page.

for (const passage of document.querySelectorAll(".driven")) {
  const figure = passage.querySelector("n-queens");
  if (!figure) continue;
  const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (passage.querySelectorAll("a[data-step]"));

  for (const link of links) {
    link.addEventListener("click", (event) => {
      const wantsNewPage = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
      if (wantsNewPage || !customElements.get("n-queens")) return;
      event.preventDefault();
      figure.scrollIntoView({ block: "nearest" });
      figure.seek(Number(link.dataset.step)).catch(() => location.assign(link.href));
    });
  }

  figure.addEventListener("nqueens-change", ({ detail }) => {
    for (const link of links) link.ariaCurrent = Number(link.dataset.step) === detail.step ? "step" : null;
  });
}

export {};
