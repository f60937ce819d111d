// The Embed page's snippets, through the real processors that blogs use, and then in a browser.
import { execFileSync } from "node:child_process";
import { evaluate } from "@mdx-js/mdx";
import { autop } from "@wordpress/autop";
import { HtmlRenderer, Parser } from "commonmark";
import { Liquid } from "liquidjs";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import * as runtime from "react/jsx-runtime";
import { button, expect, expectHeaps, stone, test } from "./fixtures.js";

const through = (command, ...args) => (input) => execFileSync(command, args, { input, encoding: "utf8" });
const commonMark = (post) => new HtmlRenderer().render(new Parser().parse(post));
const PROCESSORS = {
  "HTML": (post) => post,
  "CommonMark": commonMark,
  "Python-Markdown": through("markdown_py", "--extension=extra", "--extension=smarty"),
  "MDX": async (post) => renderToStaticMarkup(createElement((await evaluate(post, runtime)).default)),
  "Liquid": async (post) => commonMark(await new Liquid().parseAndRender(post)),
  "pandoc": through("pandoc", "--from=markdown", "--to=html"),
  "WordPress's autop": autop,
};

const CAPTIONS = [
  "{{ x }} and {% if %} or {x} <b>not</b> &amp; [gallery] $1$ `2` \\ *3* _4_ ~5~ ^6^ @me",
  "1. \"Quotes\" -- it's... fine: https://example.com/a_b_c | # :smile:",
  "- (a) </li></ol></nim-replay></div>",
];
const WIDGETS = [
  ["nim-game", { heaps: "3,4,5", opponent: "human" }],
  ["nim-replay", { moves: "A2,C2,B2", players: "{{a}},*b*", captions: CAPTIONS.join("\n") }],
  ["nim-table", { positions: "n-n,1-2-3" }],
  ["nim-sum", { labels: "{% a %},[b]" }],
  ...["pairs", "truth-table", "moves", "heaps", "inline"].map((view) => ["nim-sum", { view }]),
  ["nim-question", { ask: "count", heaps: "2,4,5", text: CAPTIONS[0] }],
  ["nim-question", { ask: "xor", heaps: "5,3", fallback: "off" }],
  ["nim-lesson", { lesson: "xor" }],
];

async function snippetOf(page, settings) {
  await page.goto(`?${new URLSearchParams({ page: "embed", ...settings })}`);
  return page.locator(".embed-snippet code").textContent();
}

test("every widget comes through each processor once, playable, with its words intact", async ({ page, site }) => {
  const snippets = [];
  for (const [widget, settings] of WIDGETS) snippets.push(await snippetOf(page, { widget, ...settings, script: snippets.length ? "off" : "on" }));
  const post = snippets.map((snippet) => (snippet.includes("<div>") ? snippet : `So ${snippet} it is.`)).join("\n\nWords.\n\n");
  expect(post.match(/<script/g)).toHaveLength(1);
  await page.setViewportSize({ width: 800, height: 7000 });

  for (const [name, processor] of Object.entries(PROCESSORS)) {
    await test.step(name, async () => {
      await page.goto(site.add(`<!doctype html><body>${await processor(post)}`));
      await expect(page.locator(".widget")).toHaveCount(WIDGETS.length);
      await expect(page.getByRole("alert")).toHaveCount(0);
      const spilled = await page.evaluate(() => {
        const body = document.implementation.createHTMLDocument().importNode(document.body, true);
        for (const element of body.querySelectorAll("*")) if (element.localName.startsWith("nim-")) element.remove();
        return body.textContent.replace(/Words\.|So\s+it\s+is\.|\s/g, "");
      });
      expect(spilled).toBe("");
      await stone(page.locator("nim-game"), 2, "A").press("Enter");
      await expectHeaps(page.locator("nim-game"), 1, 4, 5);
      for (const caption of CAPTIONS) {
        await button(page.locator("nim-replay"), "Next").press("Enter");
        await expect(page.locator(".caption")).toHaveText(caption);
      }
      await expect(page.locator(".history")).toContainText("{{a}}: take 2 from A");
      await expect(page.getByRole("textbox", { name: "{% a %}" })).toBeVisible();
      await expect(page.locator("nim-question .say")).toHaveText([CAPTIONS[0], /^XOR the two numbers/]);
    });
  }
});

test("the JSX form of an iframe compiles as MDX", async ({ page, site }) => {
  const snippet = await snippetOf(page, { snippet: "jsx", heaps: "6,7" });
  // index.html draws what nimsum.html does, and needs no sandbox to load quickly.
  await page.goto(site.add((await PROCESSORS.MDX(snippet)).replace("nimsum.html", "").replace(`sandbox="allow-scripts"`, "")));
  await expectHeaps(page.frameLocator("iframe"), 6, 7);
  await expect(page.locator("iframe")).toHaveCSS("color-scheme", "light dark");
});
