// What the first release left in localStorage.
import { readFileSync } from "node:fs";
import { button, expect, expectHeaps, stone, test } from "../e2e/fixtures.js";
import { LESSONS, SKILLS } from "./names.js";
import { openWithoutComplaint } from "./open.js";

const record = (lines) => `nimsum 1\n${lines.map((line) => `${line}\n`).join("")}`;
const FINISHED = Object.entries(LESSONS).flatMap(([lesson, steps]) => steps.map((step) => `done ${lesson}/${step}`));
const LEVELS = SKILLS.map((skill, index) => `level ${skill} ${2 + (index % 3)}`);

/** Stores from another page of the same origin, so that the site meets the record on arrival. */
async function store(page, site, key, text) {
  await page.goto(site.add("<!doctype html>"));
  await page.evaluate(([name, value]) => localStorage.setItem(name, value), [key, text]);
}

test("each stored theme applies", async ({ page, site }) => {
  for (const [theme, scheme] of Object.entries({ dark: "dark", light: "light", auto: "light dark" })) {
    await store(page, site, "nimsum.theme", `nimsum 1\n${theme}`);
    await openWithoutComplaint(page, "./");
    await expect(page.locator("html")).toHaveCSS("color-scheme", scheme);
  }
});

test("every finished step shows as done", async ({ page, site }) => {
  await store(page, site, "nimsum.progress", record([...FINISHED, ...LEVELS]));
  for (const [lesson, steps] of Object.entries(LESSONS)) {
    await openWithoutComplaint(page, `?page=learn&lesson=${lesson}`);
    await expect(page.getByRole("button", { name: /^Step \d+, done$/ }), lesson).toHaveCount(steps.length);
  }
});

test("new progress keeps every stored line, known or not", async ({ page, site }) => {
  const earlier = [...FINISHED.filter((line) => !line.includes(" rules/")), ...LEVELS, "done gone/lesson", "something else"];
  await store(page, site, "nimsum.progress", record(earlier));
  await openWithoutComplaint(page, "?page=learn&lesson=rules&step=last-stone");
  await expect(button(page, "Step 1, done")).toHaveCount(0);
  await stone(page, 3, "A").click();
  await expect(button(page, "Step 1, done")).toBeVisible();
  const [version, ...lines] = await page.evaluate(() => localStorage["nimsum.progress"].split("\n"));
  expect(version).toBe("nimsum 1");
  expect(lines).toEqual(expect.arrayContaining([...earlier, "done rules/last-stone"]));
});

test("each kind of line that release 98ed4c1 stored opens whole", async ({ page, site }) => {
  await store(page, site, "nimsum.progress", readFileSync(new URL("../../src/progress/tests/progress-98ed4c1.txt", import.meta.url), "utf8"));
  await openWithoutComplaint(page, "?page=ladder");
  await button(page, "Progress").click();
  await expect(page.getByRole("dialog")).toContainText(/Steps done: 1 of \d+\s*Stars on the ladder: 3/);
  await openWithoutComplaint(page, "?page=ladder&level=any-three");
  await expectHeaps(page, 3, 2, 6);
  await openWithoutComplaint(page, "?page=learn&lesson=find-the-move&step=unaided");
  await expectHeaps(page, 5, 3, 1);
  for (const date of ["2026-12-29", "2026-12-30"]) {
    await openWithoutComplaint(page, `?page=daily&date=${date}`);
    await expect(page.getByText("4 of 5.")).toBeVisible();
  }
  await openWithoutComplaint(page, "?page=practice&skill=move&level=1&questions=1-2,2-5");
  await button(page, "They are mine").click();
  await expect(page.locator(".result")).toContainText(/Test Pupil\s*1 of 2 right/);
});
