// Does the experiments of XOR at work from what their pictures show. With `slip`, it first gets one wrong.

export const EXPERIMENTS = ["circuit", "card-grid", "cipher", "leak", "rack", "hamming", "program"];

const xor = (numbers) => numbers.reduce((sum, number) => sum ^ number, 0);
const digitsIn = (rows) => rows.evaluateAll((all) => all.map((row) => [...row.querySelectorAll(".digit")].map((digit) => Number(digit.textContent))));

/** Each returns the controls to press, in order. `main` is the button beside the reply. */
const SOLVERS = {
  async circuit(card, { main, slip, say }) {
    const [a, b] = await card.locator(".terminals button").all();
    if (say.includes("every")) return [a, b, a];
    const asked = await card.locator(".tried .either > :first-child").evaluateAll((zeros) => zeros.map((zero) => zero.ariaLabel));
    const output = (name) => {
      const [first, second] = name.match(/\d/g).map(Number);
      return { AND: first & second, OR: first | second, XOR: first ^ second, NOT: 1 - first }[name.split(" ")[0]];
    };
    if (asked.length) return [...asked.map((name, row) => card.locator(".tried button").nth(2 * row + (output(name) ^ slip))), main];
    return slip ? [main] : [a, b, main];
  },

  async "card-grid"(card, { main, slip, say }) {
    const [faces] = await digitsIn(card.locator(".card-grid"));
    const at = (row, column) => card.locator(".card-grid .digit").nth(row * 5 + column);
    const lines = [0, 1, 2, 3, 4];
    const oddRows = lines.filter((row) => xor(lines.map((column) => faces[row * 5 + column])));
    const oddColumns = lines.filter((column) => xor(lines.map((row) => faces[row * 5 + column])));
    if (say.includes("extra row")) return slip ? [main] : [...oddColumns.map((column) => at(4, column)), main];
    if (say.includes("extra card")) return slip ? [main] : [...oddRows.filter((row) => row < 4).map((row) => at(row, 4)), main];
    if (say.includes("let it look")) return slip ? [at(0, 0), at(2, 3), main] : [at(0, 0), main];
    return [at(oddRows[0], (oddColumns[0] + slip) % 5)];
  },

  async cipher(card, { main, slip }) {
    const [field, word] = [card.getByRole("textbox"), slip ? "far too long" : "Hello"];
    if ((await field.inputValue()) !== word) await field.fill(word);
    return [main];
  },

  leak: (card, { main }) => [card.locator(".leak .toggle"), main],

  async rack(card, { main, slip }) {
    const bits = card.locator(".rack button.digit");
    if (!(await bits.count())) return [card.locator(".disk").nth(1)];
    const others = await digitsIn(card.locator(".rack .row:not(:has(button.digit))"));
    const taps = others[0].map((_, column) => bits.nth(2 * column + (xor(others.map((disk) => disk[column])) ^ slip)));
    return [...taps, main];
  },

  async hamming(card, { main, slip, say }) {
    const sum = xor((await digitsIn(card.locator(".wire"))).map(([bit], index) => bit * (index + 1)));
    const at = (place) => card.locator(".wire .digit").nth(place - 1);
    if (say.includes("Switch on")) return slip ? [main] : [at(3), at(5), main];
    if (say.includes("check bits")) return slip ? [main] : [...[1, 2, 4].filter((place) => place & sum).map(at), main];
    return [at(say.includes("three different") || slip ? (sum % 7) + 1 : sum)];
  },

  program: (card, { main, slip }) => [card.locator(".signs button", { hasText: slip ? "subtract" : "XOR" }), main],
};

export const pressesFor = (card, { kind, say }, slip) => SOLVERS[kind](card, { main: card.locator(".dock .primary"), slip, say });
