// What the build refuses. No browser is needed.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { compileStyles } from "../../scripts/bundle/styles.js";

function compile(css) {
  const file = test.info().outputPath("sheet.css");
  writeFileSync(file, css);
  return compileStyles(file);
}

test("nesting and light-dark() are lowered", () => {
  const css = compile("a { & b { color: light-dark(red, blue); } }");
  expect(css).toMatch(/^a b\{color:var\(/);
  expect(css).not.toContain("light-dark");
});

test("a rule that Lightning CSS would change the meaning of is refused", () => {
  expect(() => compile("a { scale: 2; transform: none; }")).toThrow("mixes transform");
  expect(compile("a { scale: var(--x); transform: scale(var(--x)); }")).toBe("a{scale:var(--x);transform:scale(var(--x))}");
});

test("Trunk runs whatever NO_COLOR is set to", () => {
  const cwd = fileURLToPath(new URL("../..", import.meta.url));
  for (const NO_COLOR of ["1", "yes", ""]) {
    const env = { ...process.env, NO_COLOR };
    const { status, stderr } = spawnSync("bash", ["-c", "source scripts/tools.sh && trunk config show"], { cwd, env });
    expect(status, String(stderr)).toBe(0);
  }
});
