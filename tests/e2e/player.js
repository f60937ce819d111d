// Plays classic Nim by touch from what the page says, with its own XOR. The page's clock must be paused.
import { computerMoves, status, stone } from "./fixtures.js";
import { winningMoves } from "./learner.js";

/** Taps as a person does: never twice within the time that makes a double tap. */
export async function tap(page, target) {
  await target.tap();
  await page.clock.runFor(400);
}

export async function heapsOnTheBoard(page) {
  const groups = page.getByRole("group", { name: /^Heap / });
  await groups.first().waitFor({ state: "attached" });
  const names = await groups.evaluateAll((heaps) => heaps.map((heap) => heap.ariaLabel));
  return names.map((name) => Number(name.match(/\d+/) ?? 0));
}

export const best = (heaps, misere) => winningMoves(heaps, misere)[0];

/** A move that loses, if any does. */
export function worst(heaps, misere) {
  const legal = heaps.flatMap((size, heap) => Array.from({ length: size }, (_, count) => ({ heap, count: count + 1 })));
  const wins = (move) => winningMoves(heaps, misere).some(({ heap, count }) => heap === move.heap && count === move.count);
  return legal.find((move) => !wins(move)) ?? legal[0];
}

export async function move(page, choose, misere = false) {
  const { heap, count } = choose(await heapsOnTheBoard(page), misere);
  await tap(page, stone(page, count, String.fromCharCode(65 + heap)));
  await tap(page, page.locator(".confirm"));
}

export async function playOut(page, choose) {
  for (;;) {
    await computerMoves(page);
    if (!(await status(page).textContent()).includes("Your turn")) return;
    await move(page, choose);
  }
}
