import { expect, test } from "./blog.js";
import { layTrap } from "./lay-trap.js";

test("a trapped figure says so, and leaves the host alone", async ({ blog, page }) => {
  await blog.publish(`
    <button onclick="this.textContent++">0</button>
    <n-queens n="4"><a href="/">Fallback</a></n-queens><n-queens n="4" mode="play"></n-queens>
    <script>addEventListener("nqueens-error", ({ detail }) => { window.heard = detail.message })</script>`);
  await page.locator("n-queens").evaluateAll((all) => Promise.all(all.map((figure) => figure.ready)));
  page.removeAllListeners("pageerror");
  await page.evaluate(layTrap);
  // The host's own trap is not taken for ours.
  await Promise.all([page.waitForEvent("pageerror"), page.evaluate(() => void setTimeout(window.trap))]);
  await blog.figure().element.evaluate((figure) => figure.seek(1));
  await expect(page.getByRole("alert")).toHaveCount(0);
  await blog.figure().press("Step forward");
  await expect(blog.figure().alert).toContainText("has stopped");
  await expect(page.getByText("Fallback")).toBeVisible();
  expect(await page.evaluate(() => window.heard)).toContain("has stopped");
  await expect(blog.figure().element.evaluate((figure) => figure.step())).rejects.toThrow("has stopped");

  await page.getByRole("button", { name: "0" }).click();
  await expect(page.getByRole("button", { name: "1", exact: true })).toBeVisible();
  await expect(blog.figure(1).alert).toContainText("has stopped");

  await blog.figure().press("Reload the page");
  await blog.figure().expectStep(0);
});

test("a trapped page offers to reload, and comes back where it was", async ({ site, page }) => {
  await page.goto(`${site.url}?step=982`);
  await page.getByText("of 92").waitFor();
  await page.evaluate(layTrap);
  await page.keyboard.press("l");
  await page.getByRole("button", { name: "Reload the page" }).click();
  await expect(page.getByText("Step 982")).toBeVisible();
});
