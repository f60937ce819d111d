// What bare=on shows in an iframe.
import { expect, expectHeaps, stone, test } from "./fixtures.js";

const snippetFor = async (page, attributes) => {
  await page.goto(`?page=embed&snippet=iframe&${attributes}`);
  await expect.poll(async () => (await page.locator("code").textContent()).includes(`height="${await page.locator(".embed-ruler").evaluate((ruler) => ruler.offsetHeight)}"`)).toBe(true);
  // index.html draws what nimsum.html does, and is quicker to load.
  return (await page.locator("code").textContent()).replace("nimsum.html", "").replace(`sandbox="allow-scripts"`, "");
};

/** Runs in the frame. How far the content goes beyond it or is scrolled away, and its share of the height. */
async function measure(body) {
  // The board fits itself to a new width in one frame, and the widget to the board in the next.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const { top, bottom, height } = body.getBoundingClientRect();
  const sideways = [body, ...body.querySelectorAll(".figure, .splits")].map((box) => box.scrollWidth - box.clientWidth);
  return { spill: Math.max(-top, bottom - innerHeight, ...sideways), share: height / innerHeight, scale: height / body.offsetHeight };
}

for (const attributes of [
  "heaps=10,15,20",
  "variant=building&tokens=20&stacks=5",
  "variant=graph",
  "widget=nim-sum&view=pairs&heaps=1000,2023,511",
  "widget=nim-sum&heaps=1000,2023,511",
  "widget=nim-lesson&lesson=nim-champ",
]) {
  test(`the snippet's frame fits its content at every width: ${attributes}`, async ({ page, site }) => {
    await page.goto(site.add(`<!doctype html><div>${await snippetFor(page, attributes)}</div>`));
    const body = page.frameLocator("iframe").locator(".widget-body");
    for (const width of [280, 320, 390, 560, 900]) {
      await page.locator("div").evaluate((column, px) => (column.style.width = `${px}px`), width);
      await expect.poll(() => body.evaluate(() => innerWidth)).toBe(width);
      const { spill, share, scale } = await body.evaluate(measure);
      expect.soft(spill, `spill at ${width} px`).toBeLessThanOrEqual(1);
      expect.soft(share, `share at ${width} px`).toBeGreaterThan(0.5);
      expect.soft(scale, `scale at ${width} px`).toBeGreaterThan(0.7);
    }
  });
}

test("a frame that is too short still plays, and one that follows the posted height is not scaled", async ({ page, site }) => {
  await page.goto(site.add(`<!doctype html><script>onmessage = ({ data }) => (window.posted = data)</script>
    <iframe src="${site.url}?opponent=human&bare=on" width="360" height="350" style="border: 0"></iframe>`));
  const frame = page.frameLocator("iframe");
  const body = frame.locator(".widget-body");
  await stone(frame, 2, "A").click();
  await expectHeaps(frame, 1, 4, 5);
  expect((await body.evaluate(measure)).spill).toBeLessThanOrEqual(0);
  expect(await page.evaluate(() => window.posted.type)).toBe("nimsum-height");
  await page.locator("iframe").evaluate((iframe) => (iframe.height = window.posted.height));
  await expect.poll(() => body.evaluate(measure)).toMatchObject({ scale: expect.closeTo(1), share: expect.closeTo(1, 1) });
  await expect.poll(() => body.evaluate(() => location.hash)).toContain("moves=A2");
});

test("a bare page posts its height too", async ({ page, site }) => {
  await page.goto(site.add(`<script>onmessage = ({ data }) => (window.posted = data.height)</script><iframe src="${site.url}?page=analyze&bare=on" width="600"></iframe>`));
  const content = page.frameLocator("iframe").locator(".framed-page");
  await expect.poll(async () => (await page.evaluate(() => window.posted)) - (await content.evaluate((box) => box.offsetHeight))).toBe(1);
});

test("on a light blog read in dark mode, the frame is clear round its corners", async ({ page, site }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const blog = (content) => site.add(`<!doctype html><body style="margin: 0; background: #fc9">${content}`);
  const corner = () => page.screenshot({ clip: { x: 0, y: 0, width: 2, height: 2 } });
  await page.goto(blog(""));
  const background = await corner();
  for (const theme of ["auto", "light", "dark"]) {
    await page.goto(blog(await snippetFor(page, `widget=nim-sum&widget-theme=${theme}`)));
    await expect(page.frameLocator("iframe").locator(".widget")).toBeVisible();
    expect(await corner(), theme).toEqual(background);
  }
});
