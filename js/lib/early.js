// Runs before the page is first painted, so that the empty board shows only where the app will draw the same one.

{
  const page = document.documentElement;
  page.classList.toggle("is-bare", location.search === "");
  try {
    page.dataset.theme =
      new URLSearchParams(location.search).get("theme") ?? localStorage.getItem("nqueens.theme") ?? "auto";
  } catch {
    // Storage is barred, so there is no preference.
  }
}
