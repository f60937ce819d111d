// The front page as the build drew it, and the moment when the wasm takes over.
import { button, expect, expectAccessible, expectHeaps, link, stone, test } from "./fixtures.js";
import { FIRST_WASM } from "./server.js";

/** Opens a link with the wasm held back, and gives a function that lets it in. */
async function openEarly(page, address) {
  let letIn;
  const held = new Promise((resolve) => (letIn = resolve));
  await page.route(FIRST_WASM, async (route) => (await held, route.continue()));
  await page.goto(address, { waitUntil: "domcontentloaded" });
  return async () => {
    letIn();
    await expect(page.locator("html:not([data-loading]) .site")).toBeVisible();
  };
}

/** Runs in the page: each thing that is drawn, with its colour, its words and its place. */
async function drawing() {
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
  return [...document.querySelectorAll(".site *")].filter((element) => element.checkVisibility()).map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { look: `${getComputedStyle(element).color} ${element.children.length ? element.localName : element.textContent}`, box: [x, y, width, height] };
  });
}

for (const [address, width, height] of [
  ["./", 390, 664],
  ["./", 280, 640],
  ["?theme=dark", 844, 390],
  ["?utm_source=mail", 768, 1024],
  ["./", 1920, 1080],
  ["?lang=de", 1280, 720],
  ...["es", "pt", "fr", "ru", "zh", "hi", "ar"].map((code) => [`?lang=${code}&theme=dark`, 390, 664]),
]) {
  test(`nothing moves when the wasm takes over ${address} at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const takeOver = await openEarly(page, address);
    await expect(page.locator("#first-screen .winning")).toBeVisible();
    const before = await page.evaluate(drawing);
    await takeOver();
    await expect(page.locator(".unmeasured")).toHaveCount(0);
    const toHalfAPixel = ({ look, box }) => ({ look, box: box.map((length) => expect.closeTo(length, 0)) });
    expect(await page.evaluate(drawing)).toEqual(before.map(toHalfAPixel));
  });
}

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a stone that is tapped early shows that it is picked, and stays so", async ({ page }) => {
    const takeOver = await openEarly(page, "./");
    await stone(page, 4, "B").tap();
    await stone(page, 2, "A").tap();
    await expect(page.locator(".going")).toHaveCount(2);
    await expectAccessible(page);
    await takeOver();
    await expect(page.locator(".going")).toHaveCount(2);
    await page.locator(".confirm").press("Enter");
    await expectHeaps(page, 1, 4, 5);
  });

  test("a link that is tapped early is followed once it can be, in the same language", async ({ page }) => {
    const takeOver = await openEarly(page, "?lang=es");
    await link(page, "Curso").tap();
    await takeOver();
    await expect(page).toHaveURL(/page=learn.*lang=es/);
  });
});

test("the keyboard's focus is kept", async ({ page }) => {
  const takeOver = await openEarly(page, "./");
  await button(page, "Hints").focus();
  await takeOver();
  await expect(button(page, "Hints")).toBeFocused();
});

test("someone who has switched hints off is not shown the winning move", async ({ page }) => {
  await page.goto("./");
  await button(page, "Hints").click();
  await expect(page.locator(".winning")).toHaveCount(0);
  await openEarly(page, "./");
  await expect(page.getByText("Loading Nimsum…")).toBeVisible();
  await expect(page.locator(".board")).toHaveCount(0);
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the page has the rules and the picture, and says what it needs", async ({ page }) => {
    await page.goto("./");
    await expect(page.getByText("Whoever takes the last stone wins.")).toBeVisible();
    await expect(stone(page, 2, "A")).toBeInViewport();
    expect(await page.locator("body").innerText()).toContain("Nimsum needs JavaScript and WebAssembly to run.");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});
