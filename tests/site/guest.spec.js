import { expect, test } from "./blog.js";

const FAR = `<div style="height:9000px"></div>`;

test("figures are independent and share one download, with the script included twice", async ({ blog }) => {
  const again = blog.script.replace(".js", ".js?again");
  await blog.publish(`${again}<n-queens n="4"></n-queens><n-queens n="5"></n-queens>`);
  await blog.figure(1).press("Next solution");
  await blog.figure(1).expectQueens("a5 c4 e3 b2 d1");
  await blog.figure(0).expectStep(0);
  expect(blog.requests.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
});

test("only the small script loads until a figure nears the viewport", async ({ blog, page }) => {
  await blog.publish(`${FAR}<n-queens><a href="/">Fallback</a></n-queens>`);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  expect(blog.requests).toEqual(["/n-queens.js"]);
  await expect(page.getByText("Fallback")).toBeVisible();
  await blog.figure().element.scrollIntoViewIfNeeded();
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(page.getByText("Fallback")).toBeHidden();
});

test("it rests off screen, and goes on from where it was", async ({ blog, page }) => {
  await blog.publish(`<n-queens n="20" autoplay speed="max"></n-queens>${FAR}`);
  const stepsIn = (frames) =>
    blog.figure().element.evaluate(async (figure, frames) => {
      await figure.ready;
      const before = figure.state.step;
      for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
      return figure.state.step - before;
    }, frames);
  await expect.poll(() => stepsIn(5)).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 5000));
  await expect.poll(() => stepsIn(20)).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => stepsIn(5)).toBeGreaterThan(0);
});

test("the host's CSS does not reach in", async ({ blog }) => {
  const hostile = `<style>html { font-size: 40px } body { font: italic 900 3em/4 serif; color: red; direction: rtl;
    letter-spacing: 9px; text-transform: uppercase; white-space: nowrap; text-align: right; --accent: red; --n: 1 }
    div, svg, button, p { display: none }</style>`;
  const picture = async (styles) => {
    await blog.publish(
      `${styles}<n-queens step="982" style="position:fixed;inset:0 auto auto 0;width:700px;min-height:450px">`,
    );
    await blog.figure().expectStep(982);
    return blog.figure().element.screenshot({ animations: "disabled" });
  };
  expect((await picture(hostile)).equals(await picture(""))).toBe(true);
});

test("it changes nothing of the host's, and takes keys only while focused", async ({ blog, page }) => {
  await blog.publish(
    `<button autofocus>Host</button><n-queens n="4" panels="controls solutions tree"></n-queens>${FAR}`,
  );
  const host = () =>
    page.evaluate(() => [
      location.href,
      history.length,
      scrollY,
      document.activeElement.tagName,
      document.styleSheets.length + document.adoptedStyleSheets.length,
      document.documentElement.outerHTML,
    ]);
  await expect(page.getByRole("button", { name: "Host" })).toBeFocused();
  const before = await host();
  const figure = blog.figure();
  await figure.element.evaluate((element) => element.seek(48));
  await page.keyboard.press("l");
  await figure.expectStep(48);
  expect(await host()).toEqual(before);

  await page.evaluate(() => addEventListener("keydown", (event) => (document.title += event.key)));
  await figure.button("Play").press("ArrowLeft");
  await figure.expectStep(47);
  await page.keyboard.press("x");
  await expect(page).toHaveTitle("A postx");
});

test("moving it, or removing and restoring it, keeps the reader's place", async ({ blog }) => {
  await blog.publish(`<n-queens n="4"></n-queens><main></main>`);
  const figure = blog.figure();
  await figure.square("b4").click();
  await figure.press("Next solution");
  await figure.element.evaluate((element) => document.querySelector("main").append(element));
  await figure.expectQueens("b4 d3 a2 c1");
  await figure.element.evaluate(async (element) => {
    element.remove();
    await new Promise(requestAnimationFrame);
    element.setAttribute("labels", "index");
    document.body.append(element);
  });
  await expect(figure.square("b4")).toHaveAccessibleName("b4, queen, pinned, at (0, 1)");
  await figure.expectQueens("b4 d3 a2 c1");
});

test("200 cycles of adding and removing leave no timer, listener or node behind", async ({ blog, page, context }) => {
  test.slow();
  await page.addInitScript(() => {
    window.pending = new Set();
    for (const [start, stop] of [
      ["setTimeout", "clearTimeout"],
      ["requestAnimationFrame", "cancelAnimationFrame"],
    ]) {
      const [realStart, realStop] = [window[start], window[stop]];
      window[start] = (callback, delay) => {
        const id = realStart((time) => pending.delete(start + id) && callback(time), delay);
        pending.add(start + id);
        return id;
      };
      window[stop] = (id) => pending.delete(start + id) && realStop(id);
    }
  });
  await blog.publish("");
  const devtools = await context.newCDPSession(page);
  const after = async (cycles) => {
    await page.evaluate(async (cycles) => {
      for (let cycle = 0; cycle < cycles; cycle++) {
        document.body.innerHTML = `<n-queens n="5" step="99" autoplay panels="controls solutions tree"></n-queens>`;
        await document.body.firstChild.ready;
        if (cycle % 2) await new Promise(requestAnimationFrame);
        document.body.replaceChildren();
      }
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }, cycles);
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return { nodes, jsEventListeners, timers: await page.evaluate(() => pending.size) };
  };
  const [early, late] = [await after(10), await after(200)];
  expect(late).toEqual({ ...early, timers: 0 });
});
