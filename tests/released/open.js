import { expect } from "../e2e/fixtures.js";

/** Opens a link, and waits until the wasm has drawn the page in place of the outline. */
export async function open(page, link) {
  await page.goto(link);
  await expect(page.locator("#start-notice"), link).toHaveCount(0);
}

export async function openWithoutComplaint(page, link) {
  await open(page, link);
  await expect(page.getByRole("alert"), link).toHaveCount(0);
}

export const parameters = (page) => settingsOf(page.url());

/** The settings of an address, whether they are in its query or its fragment, with commas in their lists. */
export function settingsOf(address) {
  const settings = [...new URLSearchParams(address.replace(/^[^?#]*[?#]+/, ""))];
  const joiner = (name) => ({ heaps: "-", moves: "-", questions: "_", cases: "_" })[name] ?? ",";
  return Object.fromEntries(settings.map(([name, value]) => [name, value.replaceAll(joiner(name), ",")]));
}
