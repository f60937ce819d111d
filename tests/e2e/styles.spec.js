// The style sheets, as the build lowers them for the oldest supported browsers.
import { readFileSync, readdirSync } from "node:fs";
import { expect, stone, test } from "./fixtures.js";
import { DIST } from "./server.js";

/** Whether the element's text is light, as it is in the dark theme. Other channels go with red. */
const hasLightText = (locator) => locator.evaluate((element) => getComputedStyle(element).color.match(/[\d.]+/)[0] > 128);

for (const [system, theme, isDark] of [["light", "auto", false], ["dark", "auto", true], ["light", "dark", true], ["dark", "light", false]]) {
  test(`theme=${theme} on a ${system} system colours the site and a widget`, async ({ page, post }) => {
    await page.emulateMedia({ colorScheme: system });
    await page.goto(`?theme=${theme}`);
    await expect(stone(page, 2, "A")).toBeVisible();
    expect(await hasLightText(page.locator("#site"))).toBe(isDark);
    await post(`<nim-game theme="${theme}"></nim-game>`);
    expect(await hasLightText(page.locator("nim-game .widget"))).toBe(isDark);
  });
}

test("no style sheet needs light-dark()", () => {
  const files = readdirSync(DIST).filter((file) => /^index\.html$|^nimsum\.(json|js|html)$|tools-\w+\.js$/.test(file));
  expect(files).toHaveLength(7);
  expect(files.filter((file) => readFileSync(`${DIST}/${file}`, "utf8").includes("light-dark("))).toEqual([]);
});
