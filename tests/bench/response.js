// From an input to the end of the frame that shows it.
import { freshPage, median, row, section } from "./support.js";

/** Runs in the page. Each input is sent as a frame begins, so no time is spent waiting for one. */
async function measure() {
  const toPaint = (input) => new Promise((resolve) => requestAnimationFrame(() => {
    const began = performance.now();
    input();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - began);
    port2.postMessage(null);
  }));
  const rest = () => new Promise((resolve) => setTimeout(resolve, 700));
  const send = (target, type) => target.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: "mouse", detail: 1 }));
  const named = (name) => [...document.querySelectorAll("button")].find((button) => button.textContent.startsWith(name));
  const times = { preview: [], move: [] };
  for (let round = 0; round < 15; round++) {
    const targets = document.querySelectorAll(".heap button");
    const target = targets[(round * 5) % targets.length];
    await rest();
    times.preview.push(await toPaint(() => send(target, "pointermove")));
    if (!document.querySelector(".after")) throw new Error("The preview missed its frame.");
    send(target, "pointerdown");
    if (target.matches(".blocks")) send(target, "click");
    await rest();
    times.move.push(await toPaint(() => (target.matches(".blocks") ? named("Take").click() : send(target, "click"))));
    await rest();
    named("New game").click();
  }
  return times;
}

async function paste(browser, site) {
  const page = await freshPage(browser, { viewport: { width: 1280, height: 800 }, permissions: ["clipboard-read", "clipboard-write"] });
  await page.goto(`${site.url}?page=analyze`);
  const field = page.getByRole("textbox", { name: "Heaps" });
  await field.press("ControlOrMeta+a");
  await page.evaluate(async () => {
    const heaps = Array.from({ length: 100_000 }, (_, index) => BigInt.asUintN(64, BigInt(index + 1) * 0x9e3779b97f4a7c15n));
    await navigator.clipboard.writeText(heaps.join("\n"));
    window.answered = new Promise((resolve) => addEventListener("paste", () => {
      const began = performance.now();
      const check = () => (document.querySelector("sup") ? setTimeout(() => resolve(performance.now() - began)) : requestAnimationFrame(check));
      requestAnimationFrame(check);
    }, true));
  });
  await page.waitForTimeout(1000);
  await field.press("ControlOrMeta+v");
  const time = await page.evaluate(() => window.answered);
  await page.close();
  return time;
}

export async function response(browser, site) {
  section("Input to paint", "median", "slowest");
  const report = (name, times) => row(name, `${median(times).toFixed(0)} ms`, `${Math.max(...times).toFixed(0)} ms`);
  for (const [name, heaps] of [["3 4 5", [3, 4, 5]], ["12 heaps of 127", Array(12).fill(127)]]) {
    const page = await freshPage(browser);
    await page.goto(`${site.url}?opponent=human&heaps=${heaps}`, { waitUntil: "networkidle" });
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    for (const [input, times] of Object.entries(await page.evaluate(measure))) report(`A ${input} on ${name}, CPU slowed 4 times`, times);
    await page.close();
  }
  const pastes = [];
  for (let run = 0; run < 7; run++) pastes.push(await paste(browser, site));
  report("Pasting 100,000 heaps of up to 2⁶⁴ − 1", pastes);
}
