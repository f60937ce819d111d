// Does any step of a lesson or of practice from what is on the page, with its own XOR.
import { EXPERIMENTS, pressesFor } from "./experimenter.js";
import { computerMoves, expect } from "./fixtures.js";

const xor = (numbers) => numbers.reduce((sum, number) => sum ^ number, 0);
const letter = (heap) => String.fromCharCode(65 + heap);
const numbersIn = (text) => text.match(/\d+/g).map(Number);

// The course takes some 700 taps. So these skip the search by role and the wait for stillness;
// `look` checks that every control is uncovered.
const QUICKLY = { force: true };
const main = (card) => card.locator(".dock .primary");
const button = (card, label) => card.locator(`button[aria-label="${label}"]`);
const stone = (card, count, heap) => card.locator(`button[aria-label^="Take ${count} from heap ${heap}"]`);

export function winningMoves(heaps, misere) {
  const ending = misere && heaps.filter((size) => size > 1).length <= 1;
  const flip = xor(heaps) ^ Number(ending);
  return heaps.map((size, heap) => ({ heap, count: size - (size ^ flip) })).filter(({ count }) => count > 0);
}

/** One look at the step, since a round trip for each fact would make the whole course slow. */
const look = (card) => card.evaluate((step, experiments) => {
  const all = (selector) => [...step.querySelectorAll(selector)];
  const texts = (selector) => all(selector).map((node) => node.textContent);
  const isOutOfView = (node) => {
    const { top, bottom, left, right } = node.getBoundingClientRect();
    const isOffScreen = top + scrollY < 0 || bottom + scrollY > innerHeight + 0.5 || left < 0 || right > innerWidth;
    const front = node.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return bottom > top && (isOffScreen || !(node.contains(front) || node.closest("[inert]")));
  };
  const needed = ".say, .task, .task button, .task .bit, .coin, .answers button, .dock p, .dock button";
  return {
    say: texts(".say")[0],
    reply: texts(".dock > p")[0],
    main: texts(".dock .primary")[0] ?? "",
    buttons: texts(".dock button"),
    done: all(".dock.good, .stopped .dock.why").length > 0,
    stopped: step.matches(".stopped"),
    position: texts(".status .unseen")[0],
    thinking: all(".status.thinking").length > 0,
    misere: /loses|misère game/.test(texts(".say, .task > .note").join()),
    kind: ["answers", ...experiments, "examples", "cards", "pairs", "truth", "pixels", "typed-sum", "flips", "ring", "graph", "board", "figure"]
      .find((kind) => step.querySelector(`.${kind}`)),
    sizes: all(".figure .row:not(.head, .carries) .size").map((size) => Number(size.textContent)),
    bits: all(".task button.digit, .cards button").map((bit) => ({ name: bit.ariaLabel, isPressed: bit.ariaPressed === "true" })),
    outOfView: all(needed).filter((node) => !node.closest(".unasked")).filter(isOutOfView).map((node) => `${node.className || node.textContent} to ${Math.ceil(node.getBoundingClientRect().bottom + scrollY)}`),
  };
}, EXPERIMENTS);

/** Presses the 0 or the 1 that `wanted` says for each bit, or turns its card. */
async function setBits(card, bits, wanted) {
  for (const { name, isPressed } of bits) {
    const [digit, offered] = [wanted(numbersIn(name)), name.match(/: ([01])$/)?.[1]];
    if (offered ? Number(offered) === digit && !isPressed : isPressed !== Boolean(digit)) await button(card, name).click(QUICKLY);
  }
}

const bitsOf = (number) => ([bundle]) => Number((number & bundle) > 0);

/** Flips the odd columns in a heap that can mend them, or else in the one heap that can be changed. */
async function flipToZero(card, { bits, sizes }, slip) {
  if (slip) {
    const lastZero = card.locator(".task button.digit:not(.one)").last();
    const name = (await lastZero.getAttribute("aria-label")).replace(/0$/, "1");
    await lastZero.click(QUICKLY);
    return () => button(card, name).click(QUICKLY);
  }
  const isFree = new Set(bits.map(({ name }) => name.match(/heap \w/)[0])).size > 1;
  const heap = isFree ? `heap ${letter(winningMoves(sizes.slice(0, -1))[0].heap)}` : "heap";
  for (const { name } of bits) {
    if (name.includes(heap) && numbersIn(name)[0] & sizes.at(-1)) await button(card, name).click(QUICKLY);
  }
}

/** Returns how to take a slip back, if that needs doing. */
async function fillFigure(card, step, slip) {
  const { kind, say, sizes, bits } = step;
  if (kind === "flips") return flipToZero(card, step, slip);
  if (kind === "cards") {
    await setBits(card, bits, bitsOf(numbersIn(say).at(-1) ^ slip));
  } else if (kind === "truth") {
    await setBits(card, bits, ([first, second]) => first ^ second ^ slip);
  } else if (say.includes("What number is this")) {
    const bits = (await card.locator(".digit").allTextContents()).join("");
    await card.getByRole("textbox").fill(String(parseInt(bits, 2) + slip));
  } else if (kind === "typed-sum") {
    const heaps = numbersIn(await card.locator(".field span").textContent());
    await card.getByRole("textbox").fill(String(slip ? heaps.reduce((sum, size) => sum + size) + 1 : xor(heaps)));
  } else if (kind === "figure") {
    // The row to fill in is the last, or else the one above the nim-sum.
    const given = say.includes("lost") ? sizes.toSpliced(-2, 1) : sizes.slice(say.includes("carry") ? -3 : 0, -1);
    await setBits(card, bits, bitsOf(slip ? given.reduce((any, size) => any | size) : xor(given)));
  }
}

async function strike(card, slip) {
  const open = card.locator(".chip:not([aria-disabled])");
  const sizes = await open.allTextContents();
  const first = sizes.findIndex((size, index) => sizes.lastIndexOf(size) > index);
  await open.nth(first).click(QUICKLY);
  await open.nth(slip ? sizes.findIndex((size) => size !== sizes[first]) : sizes.lastIndexOf(sizes[first])).click(QUICKLY);
}

/** In a ring it takes the lesson's suggestion; in a graph, the marked move. */
async function moveInPicture(card, { kind, reply }, slip) {
  if (kind === "ring") {
    const stones = numbersIn(reply.match(/Try this next: (.*)/)?.[1] ?? "1");
    const [first, last] = [stones[0], stones.at(-1)];
    const picked = await card.locator(".ring [aria-pressed=true]").count();
    if (picked) await card.locator(".board").press("Escape");
    for (let number = first; number <= last; number++) await button(card, `Stone ${number}`).click(QUICKLY);
  } else if (slip) {
    await button(card, "Vertex h").click(QUICKLY);
    if (!(await card.locator(".confirm").count())) await button(card, "Edge hi").click(QUICKLY);
  } else {
    await card.getByRole("button", { name: /winning move/ }).first().click(QUICKLY);
  }
  if (await card.locator(".confirm").count()) await card.locator(".confirm").click(QUICKLY);
}

async function takeStones(card, { position, misere, reply }, slip) {
  const asked = reply.match(/Try this next: take (\d+) from (\w)/);
  if (asked) return stone(card, asked[1], asked[2]).click(QUICKLY);
  const heaps = numbersIn(position);
  const winning = winningMoves(heaps, misere);
  const legal = heaps.flatMap((size, heap) => Array.from({ length: size }, (_, count) => ({ heap, count: count + 1 })));
  const loses = (move) => !winning.some(({ heap, count }) => heap === move.heap && count === move.count);
  const { heap, count } = (slip ? legal.findLast(loses) : winning[0]) ?? legal.at(-1);
  await stone(card, count, letter(heap)).click(QUICKLY);
}

/**
 * The page's clock must be paused. Quizzes are answered by trying each answer in turn.
 * With `blunder`, it takes every hint and first answers wrongly. `onLook` is told of each state,
 * and `until` may stop it early.
 */
export async function completeStep(page, scope = page, { blunder = false, onLook = () => {}, until = ({ done }) => done } = {}) {
  const card = scope.locator(".step");
  let [slips, guess, takeBack] = [Number(blunder), 0, undefined];
  for (let turn = 0; turn < 150; turn++) {
    const step = await look(card);
    await onLook(step);
    if (until(step)) return;
    if (!blunder && step.kind !== "answers") expect(step.reply).not.toContain("Not quite");
    if (takeBack) {
      await takeBack();
      takeBack = undefined;
    } else if (step.kind === "examples") await card.locator(".examples button").nth(2).click(QUICKLY);
    else if (step.stopped) await main(card).click(QUICKLY);
    else if (step.thinking) await computerMoves(page);
    else if (step.buttons.includes("Hint") && (blunder || step.kind === "graph")) await card.locator(".dock button", { hasText: "Hint" }).click(QUICKLY);
    else if (step.kind === "answers") await card.locator(".answers button").nth(guess++).click(QUICKLY);
    else {
      const slip = slips;
      slips = 0;
      if (step.kind === "board") await takeStones(card, step, slip);
      else if (step.position) await moveInPicture(card, step, slip);
      else if (EXPERIMENTS.includes(step.kind)) for (const control of await pressesFor(card, step, slip)) await control.click(QUICKLY);
      else if (step.kind === "pairs") await strike(card, slip);
      else {
        takeBack = await fillFigure(card, step, slip);
        await main(card).click(QUICKLY);
      }
    }
  }
  throw new Error(`Could not complete: ${await card.textContent()}`);
}

/** Fails unless the question, the task, the answers and the reply are all on screen and uncovered. */
export function expectAllInView({ say, reply, outOfView }) {
  expect(outOfView, `${say} / ${reply}`).toEqual([]);
}
