// A link to each kind of screen, and what to press there.
import { button, stone, winningMoves } from "./fixtures.js";

export const SCREENS = {
  "a preview": ["./", (page) => stone(page, 2, "A").focus()],
  "Setup": ["./", (page) => page.getByRole("button", { name: /^Setup/ }).click()],
  "the menu": ["./", async (page) => {
    await button(page, "Menu").click();
    await page.locator(".languages summary").press("Enter");
  }],
  "big heaps": ["?heaps=127,100,15,33", (page) => page.getByRole("button", { name: /heap B/ }).first().click()],
  "Show me why": ["?heaps=15,9,44", async (page) => {
    await button(page, "Show me why").click();
    for (let step = 0; step < 5; step++) await button(page, "Next").press("Enter");
  }],
  "the review": ["?moves=A1,A1,C5,B3,B1,A1"],
  "a bad link": ["?moves=A9"],
  "the ladder's map": ["?page=ladder"],
  "the goggles": ["?page=ladder&level=any-three", (page) => button(page, "Tip").click()],
  "a scene": ["?page=ladder&scene=goggles"],
  "a level that is won": ["?page=ladder&level=take-them-all&heaps=2", (page) => stone(page, 2, "A").press("Enter")],
  "a daily result": ["?page=daily&date=2020-01-01", async (page) => {
    for (let puzzle = 0; puzzle < 5; puzzle++) {
      await page.locator(".board .target").first().dispatchEvent("click");
      if (await page.locator(".confirm").count()) await page.locator(".confirm").press("Enter");
      await page.locator(".dock .primary").press("Enter");
    }
    await button(page, "Share the result").waitFor();
  }],
  "a lesson's end": ["?page=learn&lesson=mirror&step=level", async (page) => {
    for (let hint = 0; !(await winningMoves(page).count()) && hint < 3; hint++) await button(page, "Hint").press("Enter");
    await winningMoves(page).press("Enter");
    await button(page, "Finish").press("Enter");
  }],
  "a daily puzzle": ["?page=daily&date=2027-01-31", (page) => stone(page, 1, "A").press("Enter")],
  "a win": ["?heaps=2&moves=A2"],
  "the list of lessons": ["?page=learn"],
  "Progress": ["?page=learn", (page) => button(page, "Progress").click()],
  "Start fresh": ["?page=learn", async (page) => {
    for (const name of ["Progress", "Start fresh"]) await button(page, name).press("Enter");
  }],
  "whose set it is": ["?page=practice&skill=safe&questions=1-2,2-2", async (page) => {
    await button(page, "Skip").click();
    await page.reload();
    await button(page, "They are mine").waitFor();
  }],
  "a quiz": ["?page=learn&lesson=count-the-moves&step=three", (page) => button(page, "1").click()],
  "dot cards": ["?page=practice&skill=binary&level=4&questions=100", (page) => button(page, "4 card").click()],
  "striking pairs": ["?page=learn&lesson=cancel-pairs&step=big-heaps", async (page) => {
    for (const name of ["16 in heap A", "16 in heap B", "8 in heap A"]) await button(page, name).click();
  }],
  "the truth table": ["?page=learn&lesson=xor", (page) => button(page, "Check").click()],
  "addition beside XOR": ["?page=learn&lesson=xor&step=no-carry", (page) => button(page, "Check").click()],
  "the table of patterns": ["?page=learn&lesson=patterns&step=exceptions"],
  "the picture": ["?page=learn&lesson=beyond-nim&step=picture"],
  "the film": ["?page=learn&lesson=cancel-pairs"],
  "the gates": ["?page=learn&lesson=gates&step=half-adder", (page) => button(page, "Switch A").click()],
  "the card trick": ["?page=learn&lesson=parity&step=predict", (page) => button(page, "Its row and its column").click()],
  "the secret word": ["?page=learn&lesson=secret-message&step=your-word", (page) => page.getByRole("textbox").fill("Hello")],
  "the leak": ["?page=learn&lesson=secret-message&step=one-time-pad"],
  "the disks": ["?page=learn&lesson=lost-disk&step=rebuild", (page) => button(page, "Break: Disk 2").click()],
  "the Hamming code": ["?page=learn&lesson=find-the-error"],
  "a program": ["?page=learn&lesson=xor-in-code&step=winning-move", (page) => button(page, "^ XOR").click()],
  "a truth table to fill in": ["?page=learn&lesson=gates&step=side-by-side"],
  "a plan": ["?page=teach"],
  "the editor": ["?page=teach&items=dot-cards_key.3.19-26_move.1.3-5-7", async (page) => {
    await page.locator(".draft summary").click();
    await page.getByRole("textbox").first().fill("7");
  }],
  "Hand out": ["?page=teach&items=xor.1.5-3", (page) => button(page, "Hand out").click()],
  "the class's link on the projector": ["?page=teach&plan=xor&slide=1"],
  "a slide with its notes": ["?page=teach&plan=xor-2&slide=10", (page) => button(page, "Notes").click()],
  "a question on a key": ["?page=assignment&items=key.3.19-26"],
  "Hand in": ["?page=assignment&items=rules.last-stone_xor.1.5-3", async (page) => {
    for (const name of ["Skip", "Skip", "Hand in"]) await button(page, name).press("Enter");
  }],
  "the markbook": ["?page=markbook", (page) => page.getByLabel("Results").fill(
    ["7-C3", "7-C3", "5-skip", "5"].map((answers) => `#page=assignment&name=7&answers=done-${answers}&items=xor.columns_xor.3.6-3_move.1.2-4-5`).join("\n"),
  )],
  "cards to cut out": ["?page=teach&sheet=cards"],
  "a worksheet": ["?page=practice&skill=count&questions=3-4-5-6-7&worksheet=on"],
  "a worksheet of missing numbers": ["?page=practice&skill=missing&questions=3-4-5&worksheet=on"],
  "a result of sums": ["?page=practice&skill=nim-sum&questions=3-4-5&answers=2"],
  "the picker": ["./", (page) => button(page, "Games").click()],
  "Subtraction": ["?variant=subtraction&heaps=21,100"],
  "Fibonacci Nim": ["?variant=fibonacci", (page) => stone(page, 2, "A").focus()],
  "a full ring": ["?variant=circular&ring=30&moves=1x1", (page) => button(page, "Stone 9").click()],
  "a graph": ["?variant=graph", (page) => page.getByRole("button", { name: /^Vertex b/ }).click()],
  "Building Nim": ["?variant=building&moves=toA,toB"],
  "Wythoff’s game": ["?variant=wythoff", (page) => stone(page, 2, "A").click()],
  "Moore’s Nim": ["?variant=moore&max-heaps=3&heaps=7,6,5,3,9", (page) => stone(page, 2, "A").click()],
  "the strip of values": ["?variant=subtraction&takes=1,3,4", (page) => button(page, "Show me why").click()],
  "a variant’s working": ["?page=analyze&variant=subtraction&takes=1,3,4&heaps=1000000,77"],
  "Practice": ["?page=practice"],
  "a level": ["?page=ladder&level=choose-three"],
  "a plan on XOR": ["?page=teach&plan=xor-2"],
  "a result": ["?page=practice&skill=move&questions=3-4-5,1-2-6&answers=A2,skip&name=7"],
  "Share": ["./", (page) => button(page, "Share").click()],
  "Candy Nim": ["?variant=candy&moves=A1&opponent=human"],
  "a file of cases": ["?page=analyze&cases=1-2-3,4-7"],
  ...Object.fromEntries(["game", "replay", "table", "sum", "question", "lesson"].map((name) => [`Embed, with a ${name}`, [`?page=embed&widget=nim-${name}`]])),
  "a trace": ["?page=figure&widget=nim-sum&view=moves&heaps=3-4-44-2"],
  "Analyze": ["?page=analyze&heaps=25,30,18446744073709551615"],
  "a hidden sum": ["?page=analyze&sum=hidden", (page) => button(page, "Reveal a column").click()],
};
