// The kit, and a post's first moments: where the loader finds its files, and what shows before it has.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, expectHeaps, link, openPaused, test } from "./fixtures.js";
import { DIST } from "./server.js";

test("the kit, unzipped onto another host, is the whole site, and its Embed page writes that address", async ({ page, startHost }, { outputDir }) => {
  await page.goto("?page=embed");
  const [download] = await Promise.all([page.waitForEvent("download"), link(page, "Download the kit").click()]);
  const files = unzipSync(readFileSync(await download.path()));
  expect(Object.keys(files)).toEqual(expect.arrayContaining([...readdirSync(DIST).filter((name) => !name.endsWith(".zip")), "README.txt"]));
  mkdirSync(outputDir, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(`${outputDir}/${name}`, bytes);
  const host = await startHost({ root: outputDir });
  await page.goto(`${host.url}?page=embed&heaps=6-7`);
  const snippet = await page.locator("code").textContent();
  expect(snippet).toContain(`<script src="${host.url}nimsum.js">`);
  await expect(link(page, "Download the kit")).toHaveCount(0);
  await page.goto(host.add(snippet));
  await expectHeaps(page, 6, 7);
});

test("a loader that is moved or inlined is told its folder", async ({ page, site }) => {
  const [loader, { pathname }] = [readFileSync(`${DIST}/nimsum.js`, "utf8"), new URL(site.url)];
  const moved = site.add(loader, { path: "/cache/nimsum-min.js" });
  for (const script of [`data-folder="${pathname}">${loader}`, `src="${moved}" data-folder="${site.url.slice(0, -1)}">`, `type="module" src="${moved}" data-folder="..${pathname}">`]) {
    await page.goto(site.add(`<!doctype html><script ${script}</script><nim-game heaps="6 7"></nim-game>`));
    await expectHeaps(page, 6, 7);
  }
});

test("a post whose figures have fallbacks downloads only the loader until one is near, and prints them", async ({ page, post }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().split("/").at(-1)));
  await openPaused(page, "about:blank");
  await post(`<p>So <i style="display: block; height: 4000px"></i><nim-sum view="inline">3 ⊕ 4 ⊕ 5 = 2</nim-sum></p><nim-game>Three heaps.</nim-game>`);
  await page.clock.runFor(60_000);
  expect(fetched.filter((file) => file.startsWith("nimsum"))).toEqual(["nimsum.js"]);
  for (const media of ["screen", "print"]) {
    await page.emulateMedia({ media });
    expect(await page.locator("main").innerText()).toMatch(/3 ⊕ 4 ⊕ 5 = 2\s+Three heaps\./);
    await expect(page.locator("nim-game").getByText("Loading Nim…")).toBeHidden();
  }
  await page.emulateMedia({ media: "screen" });
  await page.locator("nim-game").evaluate((game) => game.scrollIntoView());
  await expectHeaps(page, 3, 4, 5);
});
