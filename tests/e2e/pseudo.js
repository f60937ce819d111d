// A long pseudo-language, served in German's place, and the search for text that it breaks.
import { Resource, Visitor, serialize } from "@fluent/syntax";
import { readCatalogue } from "../../scripts/bundle/locale.js";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçđéƒĝĥíĵķĺɱñóþʠŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

/** Every vowel is doubled, which makes the text about a third longer, and no letter stays ASCII. */
class Lengthen extends Visitor {
  visitTextElement(text) {
    text.value = text.value.replace(/[aeiou]/g, "$&$&").replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);
  }
}

export const PSEUDO = "de";

export function servePseudoLanguage(page) {
  const resource = new Resource(readCatalogue("locales/en", []));
  new Lengthen().visit(resource);
  const body = `export default ${JSON.stringify(serialize(resource, {}))};`;
  return page.route(`**/nimsum-${PSEUDO}-*.js`, (route) => route.fulfill({ body, contentType: "text/javascript" }));
}

/** Runs in the page. Switches to a language, looks, and may switch on to another. */
export async function textFaultsIn({ language, isPseudo, then }) {
  const choose = async (code) => {
    // As another tab would, since a pupil's page has no menu.
    localStorage["nimsum.language"] = `nimsum 1\n${code}`;
    dispatchEvent(new Event("storage"));
    // A test may have stopped the page's timers.
    while (document.documentElement.lang !== code) await fetch("data:,");
  };
  const [faults, seen] = [new Set(), []];
  /** The product's name, a quoted setting, and the letters of a piece of a graph. */
  const SAME_EVERYWHERE = /Nimsum|“.*?”|\ba?b?c?d?e?f?g?\b/g;
  const isEnglish = (text, element) => isPseudo && /[A-Za-z][a-z]{2}/.test(text.replace(SAME_EVERYWHERE, "")) && !element.closest("[translate=no], code");
  /** Numbers in a row that the catalogue has not isolated, and that no style keeps in order. */
  const isReversed = (text, element) => /\d\s[^\p{L}]*\d/u.test(text) && !text.includes("\u2066")
    && getComputedStyle(element).direction === "rtl" && getComputedStyle(element).unicodeBidi !== "plaintext" && !element.closest(".unseen");
  const isInside = (part, box) => part.left > box.left - 2 && part.right < box.right + 2 && (box.top === undefined || (part.top > box.top - 6 && part.bottom < box.bottom + 6));
  /** A line's box is taller than its letters, so neighbouring lines may share some of it. */
  const overlap = (one, other) => Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2
    && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > Math.min(one.height, other.height) / 2;

  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowX);
  const scrollerRound = (element) => (!element || scrolls(element) ? element : scrollerRound(element.parentElement));

  /** The nearest box that text must stay in. There is none if it can be scrolled to. */
  function boxRound(element) {
    for (let outer = element; outer; outer = outer.parentElement) {
      if (scrolls(outer)) return undefined;
      const style = getComputedStyle(outer);
      const isDrawn = style.display !== "inline" && (style.backgroundColor !== "rgba(0, 0, 0, 0)" || (style.borderLeftWidth !== "0px" && style.borderRightWidth !== "0px"));
      if (outer !== document.documentElement && (isDrawn || style.overflowX !== "visible")) return outer.getBoundingClientRect();
    }
    return { left: 0, right: innerWidth };
  }

  await choose(language);
  const walker = document.createTreeWalker(document.querySelector(".site"), NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const [text, element] = [node.data.trim(), node.parentElement];
    if (isEnglish(text, element)) faults.add(`untranslated: ${text}`);
    if (isReversed(text, element)) faults.add(`right to left: ${text}`);
    if (!text || element.closest("svg, option") || !element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const [range, box] = [document.createRange(), boxRound(element)];
    const isOnlyHeard = box?.width < 2;
    if (isOnlyHeard) continue;
    range.selectNodeContents(node);
    const [parts, isWords] = [[...range.getClientRects()], /\p{L}{2}/u.test(text)];
    if (isWords && box && !parts.every((part) => isInside(part, box))) faults.add(`out of its box: ${text}`);
    const layer = scrollerRound(element) ?? element.closest(".menu-panel, .under-thumb, .presenter-notes, .foot, .head");
    for (const other of seen.filter((each) => each.layer === layer && (isWords || each.isWords))) {
      if (parts.some((part) => other.parts.some((each) => overlap(part, each)))) faults.add(`overlapping: ${other.text} / ${text}`);
    }
    seen.push({ text, parts, isWords, layer });
  }
  for (const name of ["aria-label", "title", "placeholder", "aria-valuetext"]) {
    for (const element of document.querySelectorAll(`.site [${name}]`)) {
      if (isEnglish(element.getAttribute(name), element)) faults.add(`untranslated: ${element.getAttribute(name)}`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add(`the page scrolls sideways: ${location.search}`);
  if (then) await choose(then);
  return [...faults].map((fault) => fault.slice(0, 120));
}
