// The site's style sheet, which holds back every paint until it has loaded or is taken away.
import { unlessStalled } from "../download.js";
import { pageColour } from "./theme.js";

const ID = "styles";

/** The link comes after this script, so that a stalled sheet cannot hold the script back too. */
const nextOutcome = () => new Promise((settled) => {
  for (const type of ["load", "error"]) {
    document.addEventListener(type, ({ target }) => /** @type {Element} */ (target).id === ID && settled(type), true);
  }
});
let outcome = nextOutcome();

/**
 * Rejects unless the sheet has loaded. After a failure, links it again by an address that no cache has seen.
 * @param {number} failures
 */
export async function loadStyles(failures) {
  const link = /** @type {HTMLLinkElement | null} */ (document.getElementById(ID));
  // The one-file site holds its styles.
  if (!link) return;
  if (failures && !pageColour()) {
    const href = `${link.href.split("?")[0]}?${Date.now()}`;
    outcome = nextOutcome();
    link.replaceWith(Object.assign(document.createElement("link"), { id: ID, rel: "stylesheet", href }));
  }
  await unlessStalled(failures, () => outcome);
  if (!pageColour()) throw new Error(`${link.href} is not the style sheet.`);
}
