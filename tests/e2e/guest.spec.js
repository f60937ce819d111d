// A widget is a good guest in someone else's page.
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { button, computerMoves, expect, expectHeaps, openPaused, status, stone, test } from "./fixtures.js";
import { DIST } from "./server.js";

const nextFrames = (page) => page.evaluate(() => new Promise((later) => requestAnimationFrame(() => requestAnimationFrame(later))));

test("the loader is under 6 KB gzipped", async () => {
  expect(gzipSync(await readFile(`${DIST}/nimsum.js`)).length).toBeLessThan(6000);
});

test("twenty widgets are independent and share one download, even with two scripts", async ({ page, post, site }) => {
  const downloads = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && downloads.push(request));
  await post(`<script src="${site.url}nimsum.js"></script>${`<nim-game heaps="20" opponent="human"></nim-game>`.repeat(20)}`);
  const games = page.locator("nim-game");
  await games.evaluateAll((all) => Promise.all(all.map((game, index) => game.move(`A${index + 1}`))));
  for (let index = 0; index < 20; index++) await expectHeaps(games.nth(index), 19 - index);
  expect(downloads).toHaveLength(1);
});

test("far down a post it waits to load, then leaves the host's scroll, focus, keys and history alone", async ({ page, post }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await openPaused(page, "about:blank");
  await post(`<input aria-label="Comment"><div style="height: 4000px"></div><nim-game first="computer"></nim-game>`);
  await page.getByLabel("Comment").focus();
  const host = () => page.evaluate(() => [scrollY, location.href, document.title, history.length, localStorage.length, sessionStorage.length, document.activeElement.tagName]);
  const before = await host();
  await page.waitForLoadState("networkidle");
  expect(fetched.filter((url) => /wasm|json/.test(url))).toEqual([]);
  await page.locator("nim-game").evaluate((game) => game.reset());
  await computerMoves(page);
  await expect(status(page)).toContainText("Nimatron took");
  await page.keyboard.type("ab");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("c");
  await expect(page.getByLabel("Comment")).toHaveValue("acb");
  expect(await host()).toEqual(before);
});

test("the computer does not open until the widget is seen", async ({ page, post }) => {
  await openPaused(page, "about:blank");
  await post(`<div style="height: 800px"></div><nim-game first="computer"></nim-game>`);
  await expectHeaps(page, 3, 4, 5);
  await computerMoves(page);
  await expectHeaps(page, 3, 4, 5);
  await page.locator("nim-game").scrollIntoViewIfNeeded();
  await expect.poll(() => computerMoves(page).then(() => status(page).textContent())).toContain("Nimatron took");
});

test("with its top above the screen, no change of height scrolls the post", async ({ page, post }) => {
  const text = `<p style="height: 1500px">Text</p>`;
  for (const [widget, presses] of Object.entries({
    [`<nim-game></nim-game>`]: ["Binary", "Hints", "Hints", "Binary", "Show me why", "Close"],
    [`<nim-lesson lesson="find-the-move"></nim-lesson>`]: ["Hint", "Step 4", "Step 7", "Step 1"],
    [`<nim-sum sum="hidden"></nim-sum>`]: ["Reveal a column"],
  })) {
    await post(text + widget + text);
    const element = page.locator("main > :nth-child(3)");
    const top = await element.evaluate((node) => (scrollTo(0, node.offsetTop + 60), scrollY));
    for (const name of presses) {
      await button(element, name).evaluate((control) => (control.focus({ preventScroll: true }), control.click()));
      await nextFrames(page);
      expect(await page.evaluate(() => scrollY), name).toBe(top);
    }
  }
});

test("an arrow key that takes the focus off the screen does not scroll the post", async ({ page, post }) => {
  await page.setViewportSize({ width: 800, height: 200 });
  await post(`<nim-game heaps="1 2 3 4 5 6" opponent="human"></nim-game>`);
  await stone(page, 1, "A").evaluate((first) => first.focus({ preventScroll: true }));
  for (let heap = 1; heap < 6; heap++) await page.keyboard.press("ArrowDown");
  await expect(stone(page, 1, "F")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the host hears only the keys that the widget has no use for", async ({ page, post }) => {
  await post(`<nim-sum></nim-sum><nim-game heaps="100 3" opponent="human"></nim-game>`);
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["keydown", "keypress", "keyup"]) document.addEventListener(type, ({ key }) => window.heard.push(`${type} ${key}`));
  });
  const press = async (control, keys) => {
    await control.focus();
    for (const key of keys) await page.keyboard.press(key);
  };
  await press(page.locator("nim-sum").getByRole("textbox").first(), ["ArrowLeft", "Home", "n", "Delete", "Space", "/"]);
  await page.locator("button.bar").first().click();
  await press(page.getByRole("slider"), ["ArrowLeft", "Home", "End", "n"]);
  await press(page.locator("button.bar").first(), ["ArrowDown", "ArrowLeft"]);
  await expect(stone(page, 2, "B")).toBeFocused();
  await page.keyboard.press("Space");
  await expectHeaps(page, 100, 1);
  await press(button(page, "Show me why"), ["Enter"]);
  await press(button(page, "Close"), ["Space"]);
  await press(button(page, "Hints"), ["n"]);
  expect(await page.evaluate(() => window.heard)).toEqual(["keydown n", "keypress n", "keyup n"]);
});

test("it has a width in layouts that shrink to fit, and keeps within a phone's", async ({ page, post }) => {
  await page.setViewportSize({ width: 360, height: 2400 });
  await post([
    `<table><tr><td>Play:<td>@</table>`,
    `<div style="display: flex; flex-direction: column; align-items: center"><div>@</div></div>`,
    `<div style="display: grid; place-items: center">@</div>`,
    `<div style="display: flex"><p>Play:</p>@</div>`,
    `<div style="float: left">@</div>`,
  ].join("").replaceAll("@", "<nim-sum></nim-sum>"));
  await expect(page.locator(".widget")).toHaveCount(5);
  for (const widget of await page.locator(".widget").all()) expect((await widget.boundingBox()).width).toBeGreaterThan(280);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("moved to another document, it keeps its styles and its game", async ({ page, post }) => {
  await post(`<iframe width="600" height="600" srcdoc="<!doctype html><body>"></iframe><nim-game opponent="human"></nim-game>`);
  await stone(page, 1, "A").click();
  await page.locator("nim-game").evaluate((game) => frames[0].document.body.append(game));
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".widget")).toHaveCSS("border-top-width", "1px");
  await stone(frame, 1, "B").click();
  await expectHeaps(frame, 2, 3, 5);
});

test("with no fallback it prints in full, in its colours and within the paper, without being scrolled to", async ({ page, post }) => {
  await openPaused(page, "about:blank");
  await post(`<div style="height: 4000px"></div><nim-game theme="dark" heaps="15 9"></nim-game>`);
  await page.clock.runFor(3000);
  await expectHeaps(page, 15, 9);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".widget")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  for (const part of [".stone", ".unpaired > .one"]) await expect(page.locator(part).first()).toHaveCSS("print-color-adjust", "exact");
  // Printing lays the page out afresh, and runs no script before it draws.
  const spill = await page.locator("nim-game").evaluate((game) => {
    game.style.width = "600px";
    const left = (selector) => game.shadowRoot.querySelector(selector).getBoundingClientRect().left;
    return left(".widget") - left(".heap > .name");
  });
  expect(spill).toBeLessThan(0);
});

test("styles leak neither way, and the custom properties theme it", async ({ page, post }) => {
  await post(`<style>html { font-size: 8px; --c: red; --ink: red } body { letter-spacing: 9px; text-align: right } button { display: none !important }
    #themed { --nimsum-background: #fafaf0; --nimsum-text: #102030; --nimsum-accent: #803000; --nimsum-border: #010203; --nimsum-font: serif; --nimsum-radius: 2px }</style>
    <p class="card">Host</p><nim-game id="themed"></nim-game>`);
  const widget = page.locator(".widget");
  for (const [property, value] of Object.entries({
    "letter-spacing": "normal", "text-align": "start", "font-size": "16px", "background-color": "rgb(250, 250, 240)",
    color: "rgb(16, 32, 48)", "border-top-color": "rgb(1, 2, 3)", "font-family": "serif", "border-radius": "2px",
  })) await expect(widget).toHaveCSS(property, value);
  await expect(widget.locator(".switch").first()).toHaveCSS("background-color", "rgb(128, 48, 0)");
  await expect(page.getByText("Host")).toHaveCSS("border-top-width", "0px");
});

test("it keeps its game when moved or put back, and runs no timer while removed", async ({ page, post }) => {
  await openPaused(page, "about:blank");
  await post(`<nim-game></nim-game><aside></aside>`);
  const game = await page.locator("nim-game").elementHandle();
  await stone(page, 1, "A").click();
  await game.evaluate((element) => document.querySelector("aside").append(element));
  await expectHeaps(page, 2, 4, 5);
  await game.evaluate((element) => {
    element.addEventListener("nim-move", () => (element.dataset.moved = "yes"));
    element.remove();
  });
  await computerMoves(page);
  expect(await game.getAttribute("data-moved")).toBe(null);
  await game.evaluate((element) => document.body.append(element));
  await expectHeaps(page, 2, 4, 5);
  await computerMoves(page);
  await expectHeaps(page, 1, 4, 5);
});

test("adding and removing widgets leaves no listeners or nodes behind", async ({ page, post }) => {
  await post("");
  const devtools = await page.context().newCDPSession(page);
  const churn = async () => {
    await page.evaluate(async () => {
      for (let round = 0; round < 30; round++) {
        const game = document.body.appendChild(document.createElement("nim-game"));
        await game.move("A1");
        game.remove();
      }
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    });
    await devtools.send("HeapProfiler.collectGarbage");
    return devtools.send("Memory.getDOMCounters");
  };
  const [warm, later] = [await churn(), await churn()];
  expect(later.jsEventListeners).toBeLessThanOrEqual(warm.jsEventListeners);
  expect(later.nodes).toBeLessThan(warm.nodes + 30);
});
