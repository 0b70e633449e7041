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

test("removing and restoring it keeps Check's text and the undo history", async ({ blog, page }) => {
  await blog.publish(`<n-queens mode="check"></n-queens><n-queens mode="play" n="4"></n-queens>`);
  await blog.figure(0).element.getByRole("textbox").first().fill("[1, 3, 0, 2]");
  await blog.figure(0).expectQueens("b4 d3 a2 c1");
  await blog.figure(1).square("a1").click();
  await page.evaluate(async () => {
    const figures = [...document.querySelectorAll("n-queens")];
    document.body.replaceChildren();
    await new Promise(requestAnimationFrame);
    document.body.append(...figures);
  });
  await expect(blog.figure(0).element.getByRole("textbox").first()).toHaveValue("[1, 3, 0, 2]");
  await blog.figure(1).press("Undo");
  await blog.figure(1).expectQueens("");
});

test("it keeps its styles in another document, and a step that was set before its script", async ({ blog, page }) => {
  await blog.publishBare(`<n-queens n="4"></n-queens><iframe width="700" height="500"></iframe>
    <script>document.querySelector("n-queens").step = 3</script>${blog.script}`);
  await blog.figure().expectStep(3);
  await blog.figure().element.evaluate(async (figure) => {
    await figure.step();
    frames[0].document.body.append(figure);
  });
  await blog.frame().press("Step forward");
  await blog.frame().expectStep(5);
  await expect(page.frameLocator("iframe").locator(".squares")).toHaveCSS("position", "relative");
});

test("typing in its fields, and all of a key that it uses, stay within it", async ({ blog, page }) => {
  await blog.publish(`<n-queens n="4"></n-queens><n-queens mode="check"></n-queens><script>
    for (const type of ["keydown", "keypress", "keyup"]) addEventListener(type, ({ key }) => { document.title += key })</script>`);
  for (const key of ["l", "Space", "ArrowLeft"]) await blog.figure().button("Step forward").press(key);
  await blog.figure(1).element.getByRole("textbox").first().pressSequentially("fn [1]");
  await expect(page).toHaveTitle("A post");
});

for (const layout of [
  "display:flex;justify-content:center",
  "display:grid;place-items:center",
  "display:flex;flex-direction:column;align-items:center",
]) {
  test(`it has a width of its own in ${layout}, and gives way in a narrow one`, async ({ blog, page }) => {
    await blog.publish(
      [1000, 320].map((width) => `<div style="${layout};width:${width}px"><n-queens n="4"></n-queens></div>`).join(""),
    );
    const widths = page
      .locator("n-queens")
      .evaluateAll((all) => Promise.all(all.map((one) => one.ready.then(() => one.offsetWidth))));
    expect(await widths).toEqual([640, 320]);
  });
}

test("its colours follow the host's scheme, unless the author's own are of the other", async ({ blog, page }) => {
  await blog.publish(`<n-queens></n-queens><n-queens style="--nqueens-background:oklch(0.97 0 0)"></n-queens>`);
  const expectText = (index, colour) => expect(blog.figure(index).narration).toHaveCSS("color", colour);
  await expectText(0, "rgb(31, 37, 43)");
  await page.evaluate(() => Object.assign(document.documentElement.style, { colorScheme: "dark" }));
  await expectText(0, "rgb(233, 235, 238)");
  await expectText(1, "rgb(31, 37, 43)");
});

test("once one figure has loaded, those far down the page are drawn too, for printing", async ({ blog, page }) => {
  await blog.publish(
    `<n-queens n="4"></n-queens>${FAR}<n-queens step="982"></n-queens><n-queens view="gallery" unique></n-queens>`,
  );
  await blog.figure(1).expectQueens("a8 e7 h6 f5 c4 g3 b2 d1");
  await expect(page.getByRole("img", { name: "The 12 solutions" })).toBeAttached();
});

test("a hundred figures at top speed all get ready, and all move", async ({ blog, page }) => {
  const figure = `<n-queens n="20" autoplay speed="max" loop panels="none" style="float:left;width:100px;min-height:0;height:70px"></n-queens>`;
  await blog.publish(figure.repeat(100));
  await page.locator("n-queens").evaluateAll((all) => Promise.all(all.map((one) => one.ready)));
  const steps = () => page.locator("n-queens").evaluateAll((all) => all.map((one) => one.state.step));
  const before = await steps();
  await expect.poll(async () => (await steps()).filter((step, index) => step === before[index])).toEqual([]);
});

test("figures share one pool of workers", async ({ blog, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
    Object.assign(window, { live: 0, most: 0 });
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        window.most = Math.max(window.most, ++window.live);
      }
      terminate() {
        window.live--;
        super.terminate();
      }
    };
  });
  await blog.publish(`<n-queens mode="solutions" n="13" style="float:left;width:300px"></n-queens>`.repeat(4));
  await expect(page.getByRole("group", { name: "Count" }).filter({ hasText: "73,712" })).toHaveCount(4);
  expect(await page.evaluate(() => window.most)).toBe(2);
});

test("stepping back in Compare does not tell of a solution again", async ({ blog }) => {
  await blog.publish(`<n-queens mode="compare" n="6"></n-queens>`);
  const { told, solved } = await blog.figure().element.evaluate(async (figure) => {
    let told = 0;
    figure.addEventListener("nqueens-solution", () => told++);
    await figure.seek(Infinity);
    const solved = figure.state.solutionsFound;
    await figure.back();
    await figure.back();
    return { told, solved };
  });
  expect(solved).toBeGreaterThan(4);
  expect(told).toBe(solved);
});

test("with no clipboard, Copy shows the text", async ({ blog, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await blog.publish(`<n-queens panels="code" language="python"></n-queens>`);
  await blog.figure().press("Copy");
  await expect(page.getByRole("textbox", { name: "Text to copy" })).toHaveValue(/^N = 8/);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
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
