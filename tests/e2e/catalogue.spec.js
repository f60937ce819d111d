// The catalogue's formatter, and what the build refuses in a Fluent file. No browser is needed.
import { mkdirSync, writeFileSync } from "node:fs";
import { mock } from "node:test";
import { expect, test } from "@playwright/test";
import { Sentences, joinCatalogue } from "../../scripts/bundle/locale.js";
import { catalogue } from "../../static/core/catalogue.js";

const STONES = `
# A comment.
take = Take { $count ->
        [one] a stone
       *[other] { $count } stones
    }
    .label = From { $heap }
`;

function folderOf(files) {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(`${folder}/${name}`, text);
  return folder;
}

test("numbers select plurals and print as plain digits", () => {
  const source = joinCatalogue(folderOf({ "a.ftl": STONES, "b.ftl": "done = Done" }));
  expect(source).not.toContain("comment");
  for (const locale of ["en", "ar-EG"]) {
    const format = catalogue(locale, source).fill;
    expect([format("take", { count: 1 }), format("take", { count: 1234567 }), format("take.label", { heap: "A" }), format("done", {})])
      .toEqual(["Take a stone", "Take 1234567 stones", "From A", "Done"]);
  }
});

test("a missing message or argument is logged, and gives the best text", () => {
  const logged = mock.method(console, "error", () => {});
  const format = catalogue("en", STONES).fill;
  const texts = [format("give", {}), format("take.title", {}), format("take.label", {})];
  logged.mock.restore();
  expect(texts).toEqual(["give", "take.title", "From {$heap}"]);
  expect(logged.mock.callCount()).toBe(3);
});

test("the build refuses a syntax error, with its place", () => {
  expect(() => joinCatalogue(folderOf({ "a.ftl": "fine = Fine\nbroken = { $ }\n" }))).toThrow("a.ftl:2");
});

test("the build refuses an id that two files define", () => {
  expect(() => joinCatalogue(folderOf({ "a.ftl": "twice = A", "b.ftl": "twice = B" }))).toThrow('"twice"');
});

test("the build refuses a loading sentence that is missing or unused", () => {
  const sentences = new Sentences(`${folderOf({ "loading.ftl": "used = Used\nspare = Spare" })}/loading.ftl`);
  expect(sentences.fill("<p>{{ used }}</p>", String)).toBe("<p>Used</p>");
  expect(() => sentences.get("absent")).toThrow('"absent"');
  expect(() => sentences.checkAllUsed()).toThrow("unused messages: spare.");
});

test("a message that a translation lacks comes from the English", () => {
  const format = catalogue("es", "take = Quita { $count }", catalogue("en", STONES).fill).fill;
  expect([format("take", { count: 2 }), format("take.label", { heap: "A" })]).toEqual(["Quita 2", "From A"]);
});
