// The Embed page, and the snippets that it writes.
import { button, computerMoves, expect, expectAccessible, expectHeaps, openPaused, stone, test } from "./fixtures.js";

// Playwright blocks workers with a script that itself throws in a sandboxed frame.
test.use({ serviceWorkers: "allow" });

const snippet = (page) => page.locator("code");
const choose = (page, label) => page.getByLabel(label, { exact: true }).check();
const pick = (page, list, label) => page.getByRole("combobox", { name: list }).selectOption({ label });

test("Share leads to the page, which warns of a local address", async ({ page }) => {
  await page.goto("?opponent=human&moves=A2");
  await button(page, "Share").click();
  await page.getByRole("link", { name: "Embed this game in a post" }).click();
  await expectHeaps(page, 1, 4, 5);
  await expect(page.getByText("This address is local")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Where the files will be").clear();
  await page.keyboard.type("https://blog.htmx.org");
  await expect(page.getByText("Access-Control-Allow-Origin")).toBeVisible();
  await expect(snippet(page)).toContainText(
    `<script src="https://blog.htmx.org/nimsum.js"></script>\n\n<div><nim-game heaps="3,4,5" opponent="human" moves="A2">`,
  );
});

test("edits in the preview reach the snippet, and outlast a change of widget, a reload and Back", async ({ page }) => {
  const expected = {
    "A game": `<nim-game heaps="6,7" opponent="human" hints="off" moves="A1" theme="dark">`,
    "An XOR figure": `<nim-sum heaps="3,9,5" view="pairs" sum="hidden" theme="dark">`,
    "A lesson": `<nim-lesson lesson="cancel-pairs" step="the-secret" theme="dark">`,
  };
  await page.goto("?page=embed&opponent=human");
  await pick(page, "Widget theme", "Always dark");
  await page.getByLabel("Where the files will be").fill("/nim");
  await button(page, "Setup").click();
  await page.getByLabel("Your own heaps").fill("6 7");
  await page.keyboard.press("Enter");
  await stone(page, 1, "A").click();
  await expect(page.locator(".board :focus")).toHaveCount(1);
  await button(page, "Hints").click();
  await choose(page, "An XOR figure");
  await choose(page, "Cancelled pairs");
  await page.getByRole("textbox", { name: "Heap B" }).fill("9");
  await button(page, "Hide the sum").click();
  await choose(page, "A lesson");
  await page.getByRole("combobox", { name: "Lesson" }).selectOption("cancel-pairs");
  await button(page, "Step 4").click();

  await expect(page).toHaveURL(/step=the-secret/);
  await page.reload();
  await page.getByRole("link", { name: "Learn" }).click();
  await page.goBack();
  await expect(page.getByRole("combobox", { name: "Lesson" })).toHaveValue("cancel-pairs");
  for (const [kind, element] of Object.entries(expected)) {
    await choose(page, kind);
    await expect(snippet(page)).toContainText(`<script src="/nim/nimsum.js"></script>\n\n<div>${element}`);
  }
  await expect(page.locator("html")).toHaveAttribute("data-theme", "auto");
});

test("a replay is scripted by typing and by playing, and outlasts a reload", async ({ page }) => {
  await page.goto("?page=embed");
  await choose(page, "A replay");
  const moves = page.getByRole("textbox", { name: "Moves" });
  await moves.clear();
  await moves.pressSequentially("A");
  await expect(page.getByRole("alert")).toContainText("Move 1");
  await moves.pressSequentially("1");
  await button(page, "Next").click();
  await stone(page, 2, "B").click();
  await button(page, "Keep these moves").click();
  await page.getByRole("textbox", { name: "Captions" }).pressSequentially("One <b>\nTwo");
  await button(page, "Start at the beginning").click();
  await expect(page).not.toHaveURL(/at=/);
  await page.reload();
  await expect(snippet(page)).toContainText(`moves="A1,B2"><ol><li>One &#60;b&#62;</li><li>Two</li></ol>`);
});

test("a table and a sum are set up key by key", async ({ page }) => {
  await page.goto("?page=embed&widget=nim-table");
  await pick(page, "Game", "Subtraction");
  await page.getByRole("textbox", { name: "Positions" }).clear();
  await page.keyboard.type("5-1, 21");
  await button(page, "Misère").click();
  await expect(snippet(page)).toContainText(`variant="subtraction" max-take="3" mode="misere" positions="5-1,21">`);
  await choose(page, "An XOR figure");
  await page.getByRole("textbox", { name: "Row labels" }).pressSequentially("my key, b");
  await page.getByRole("textbox", { name: "Highlight" }).pressSequentially("2");
  await choose(page, "In a sentence");
  await pick(page, "Widget theme", "The page’s");
  await expect(snippet(page)).toContainText(`view="inline" labels="my key,b" highlight="2" theme="page">3 ⊕ 4 ⊕ 5 = 2<`);
});

test("a question is set up key by key, and its short snippet has no script line or fallback", async ({ page }) => {
  await page.goto("?page=embed");
  await choose(page, "A question");
  await page.getByRole("combobox", { name: "Skill" }).selectOption("gates");
  await page.getByRole("textbox", { name: "Numbers" }).clear();
  await page.keyboard.type("12 10 9");
  await expect(page.getByRole("alert")).toContainText("does not point to one gate");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("8");
  await page.getByLabel("Your own wording").pressSequentially("Which one is it?");
  await expect(page).toHaveURL(/is\+it/);
  await page.reload();
  for (const name of ["Script line, once a post", "Fallback table"]) await button(page, name).click();
  await expect(snippet(page)).toHaveText(`<div><nim-question ask="gates" heaps="12 10 8">Which one is it?</nim-question></div>`);
});

test("the computer does not open in the preview until it is asked to", async ({ page }) => {
  await openPaused(page, "?page=embed&first=computer");
  await expectHeaps(page, 3, 4, 5);
  await computerMoves(page);
  await expect(snippet(page)).toContainText(`first="computer">`);
  await button(page, "Let it move").click();
  await computerMoves(page);
  await expect(snippet(page)).toContainText(`moves="A2">`);
  await button(page, "Clear the moves").click();
  await expect(snippet(page)).toContainText(`first="computer">`);
});

for (const viewport of [{ width: 1280, height: 720 }, { width: 1920, height: 1080 }]) {
  test(`at ${viewport.width} px the preview and Copy are in view, and Copy stays put or gives way to the error`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.goto("?page=embed");
    const copy = button(page, "Copy the snippet");
    for (const kind of ["A game", "A replay", "A table", "A question", "A lesson", "An XOR figure"]) {
      await choose(page, kind);
      for (const part of [page.locator(".widget"), copy]) await expect(part, kind).toBeInViewport({ ratio: 0.99 });
    }
    const place = await copy.boundingBox();
    await page.getByLabel("Heaps", { exact: true }).pressSequentially("1 2 3 4 5 6");
    await expect(snippet(page)).toContainText(`heaps="1,2,3,4,5,6"`);
    expect(await copy.boundingBox()).toEqual(place);
    await page.keyboard.type("x");
    await expect(page.getByRole("alert")).toBeInViewport();
    await expect(copy).toHaveCount(0);
  });
}

for (const [widget, text] of [["A game", "Your turn"], ["A replay", "0 of 9"], ["A table", "Not safe"], ["An XOR figure", "Nim-sum"], ["A question", "How many winning moves"], ["A lesson", "Win this game in one move."]]) {
  test(`all three snippets work: ${widget}`, async ({ page, site }) => {
    await page.goto("?page=embed");
    await choose(page, widget);
    const copied = async (format) => (await pick(page, "Your site allows", format), snippet(page).textContent());
    const [script, iframe, link] = [await copied("Scripts"), await copied("Only iframes"), await copied("Only links")];

    await page.goto(site.add(script));
    await expect(page.locator(".widget")).toContainText(text);
    await page.goto(link);
    await expect(page.locator("main")).toContainText(text);
    await page.goto(site.add(iframe));
    await expect(page.frameLocator("iframe").locator(".widget")).toContainText(text);
  });
}

test("the frames that the page writes share one download", async ({ page, startHost }) => {
  const host = await startHost({ headers: { "cache-control": "max-age=600" } });
  const frames = [];
  for (const heaps of ["1-2", "3-4", "5-6", "7-8"]) {
    await page.goto(`${host.url}?page=embed&snippet=iframe&heaps=${heaps}`);
    frames.push(await page.locator(".embed-snippet code").textContent());
  }
  await page.goto(host.add(`<!doctype html><title>Post</title>${frames.join("")}`));
  for (const index of frames.keys()) {
    await page.locator("iframe").nth(index).scrollIntoViewIfNeeded();
    await expectHeaps(page.frameLocator("iframe").nth(index), 2 * index + 1, 2 * index + 2);
  }
  expect(host.requests.filter((request) => request.includes("nimsum.html"))).toHaveLength(1);
});

test("the menu's Embed returns to what was typed", async ({ page }) => {
  await page.goto("?page=embed");
  await choose(page, "A table");
  await page.getByRole("textbox", { name: "Positions" }).fill("n n 7");
  for (const name of ["Learn", "Embed"]) await page.getByRole("link", { name, exact: true }).click();
  await expect(page.getByRole("textbox", { name: "Positions" })).toHaveValue("n n 7");
});

test("there is no frame to copy until its widget has been measured", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/nimsum-web-figures-[0-9a-f]{16}/, (route) => released.then(() => route.continue()));
  await page.goto("?page=embed&snippet=iframe&widget=nim-table");
  await expect(page.getByRole("region", { name: "Snippet" }).getByText("Loading").first()).toBeVisible();
  await expect(snippet(page)).toHaveCount(0);
  release();
  await expect(snippet(page)).toContainText(/height="[3-9]\d\d"/);
});
