// Does any step of a lesson or of practice from what is on the page, with its own XOR.
import { button, computerMoves, expect, stone } from "./fixtures.js";

const xor = (numbers) => numbers.reduce((sum, number) => sum ^ number, 0);
const bundles = (number) => [64, 32, 16, 8, 4, 2, 1].filter((bundle) => number & bundle);
const letter = (heap) => String.fromCharCode(65 + heap);
const numbersIn = (text) => text.match(/\d+/g).map(Number);

function winningMove(heaps, misere) {
  const ending = misere && heaps.filter((size) => size > 1).length <= 1;
  const flip = xor(heaps) ^ Number(ending);
  const heap = heaps.findIndex((size) => (size ^ flip) < size);
  return heap < 0 ? null : { heap, count: heaps[heap] - (heaps[heap] ^ flip) };
}

/** One look at the step, since a round trip for each fact would make the whole course slow. */
const look = (card) => card.evaluate((step) => {
  const texts = (selector) => [...step.querySelectorAll(selector)].map((node) => node.textContent);
  return {
    say: texts(".say")[0],
    reply: texts(".dock > p")[0],
    main: texts(".dock .primary")[0] ?? "",
    done: !!step.querySelector(".dock:is(.good, .why) .primary"),
    position: texts(".status .unseen")[0],
    thinking: !!step.querySelector(".status.thinking"),
    misere: texts(".note").some((note) => note.includes("loses")),
    rows: texts(".figure .row:not(.head, .carries) .size").map(Number),
    kinds: ["answers", "cards", "pairs", "truth", "pixels", "typed-sum"].filter((kind) => step.querySelector(`.${kind}`)),
    editable: [...step.querySelectorAll(".figure button")].map((bit) => bit.ariaLabel.match(/of (.*):/)[1]),
  };
});

async function flip(card, row, bits) {
  for (const bundle of bundles(bits)) await card.getByRole("button", { name: new RegExp(`^${bundle}s bit of ${row}`) }).click();
}

async function solveFigure(card, { say, kinds: [kind], rows, editable }) {
  if (kind === "cards") {
    for (const bundle of bundles(numbersIn(say).at(-1))) await button(card, `${bundle} card`).click();
  } else if (kind === "truth") {
    for (const name of ["0 XOR 1", "1 XOR 0"]) await card.getByRole("button", { name }).click();
  } else if (kind === "typed-sum") {
    await card.getByRole("textbox").fill(String(xor(numbersIn(await card.locator(".field span").textContent()))));
  } else if (editable[0] === "the answer") {
    await flip(card, editable[0], xor(say.includes("carry") ? rows.slice(0, 2) : rows));
  } else if (new Set(editable).size === 1) {
    await flip(card, editable[0], say.includes("lost") ? xor(rows) : rows.at(-1));
  } else if (editable.length) {
    await flip(card, `heap ${letter(winningMove(rows.slice(0, -1)).heap)}`, rows.at(-1));
  }
  await card.locator(".dock .primary").click();
}

async function strikePair(card) {
  const open = card.locator(".chip:not([aria-disabled])");
  const sizes = await open.allTextContents();
  const first = sizes.findIndex((size, index) => sizes.lastIndexOf(size) > index);
  await open.nth(first).click();
  await open.nth(sizes.lastIndexOf(sizes[first])).click();
}

/** In a ring it takes the lesson's suggestion; in a graph, the marked move. */
async function moveInPicture(card, reply) {
  if (await card.locator(".ring").count()) {
    const [, length = 1, start] = reply.match(/What if you take (?:(\d) from )?stone (\d+)/) ?? [];
    await card.locator(".ring button").nth((start ?? 1) - 1).click();
    while ((await card.locator(".going").count()) < length) await button(card, "One more").click();
    while ((await card.locator(".going").count()) > length) await button(card, "One fewer").click();
  } else {
    if (await button(card, "Hint").count()) await button(card, "Hint").click();
    await card.getByRole("button", { name: /winning move/ }).first().click();
  }
  await card.locator(".take > .primary").click();
}

async function move(card, { position, misere, reply }) {
  if (!position.includes("Heap")) return moveInPicture(card, reply);
  const heaps = numbersIn(position);
  const asked = reply.match(/What if you take (\d+) from (\w)/);
  const { heap, count } = winningMove(heaps, misere) ?? { heap: heaps.findIndex(Boolean), count: 1 };
  await (asked ? stone(card, asked[1], asked[2]) : stone(card, count, letter(heap))).click();
}

/** The page's clock must be paused. Quizzes are answered by trying each answer in turn. */
export async function completeStep(page, scope = page) {
  const card = scope.locator(".step");
  for (let turn = 0, guess = 0; turn < 100; turn++) {
    const step = await look(card);
    if (step.done) return;
    if (step.kinds[0] !== "answers") expect(step.reply).not.toContain("Not quite");
    if (/^(Next|Play)/.test(step.main)) await card.locator(".dock .primary").click();
    else if (step.thinking) await computerMoves(page);
    else if (step.position) await move(card, step);
    else if (step.kinds[0] === "answers") await card.locator(".answers button").nth(guess++).click();
    else if (step.kinds[0] === "pairs") await strikePair(card);
    else await solveFigure(card, step);
  }
  throw new Error(`Could not complete: ${await card.textContent()}`);
}
