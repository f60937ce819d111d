// The two forms of the page: index.html, which links to its files, and nimsum.html, which holds them.

/** @typedef {Record<"font" | "boot" | "js" | "wasm", string>} Names */
/** @typedef {Record<Exclude<keyof Names, "font"> | "styles" | "icon", string | Buffer>} Contents */

const FIRST_SCREEN = `<div id="first-screen"></div>`;

/** @param {string} text */
export const escapeHtml = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * @param {string} type
 * @param {string | Buffer} content
 */
export const dataUrl = (type, content) => `data:${type};base64,${Buffer.from(content).toString("base64")}`;

/**
 * Adds tags at the end of the head and of the body.
 * @param {string} page
 * @param {{ head: string[], body: string[] }} tags
 */
function withTags(page, { head, body }) {
  // Link previews need the site's full address, which only the person who publishes it knows.
  const folder = process.env.NIMSUM_URL?.replace(/\/?$/, "/") ?? "";
  const preview = `<meta property="og:image" content="${escapeHtml(folder)}preview.png" />`;
  return page
    .replace(/<!--.*?-->/g, "")
    .replace(/^\s*\n/gm, "")
    .replace("</body>", (end) => [...body, end].join("\n"))
    .replace("</head>", (end) => [preview, ...head, end].join("\n"));
}

/**
 * @param {string} page
 * @param {Names} names
 * @param {string[]} parts The files of the later parts.
 * @param {string[]} offered The files that pages may link to.
 * @param {{ scripts: string[], styles: string, firstScreen: string }} inline What the page holds itself.
 */
export function linkedPage(page, { boot, js, wasm }, parts, offered, { scripts, styles, firstScreen }) {
  return withTags(page.replace(FIRST_SCREEN, () => `<div id="first-screen">${firstScreen}</div>`), {
    head: [
      ...scripts.map((script) => `<script>${script.trim()}</script>`),
      `<script id="boot" src="./${boot}" defer></script>`,
      `<link rel="modulepreload" href="./${js}" />`,
      `<link rel="preload" href="./${wasm}" as="fetch" crossorigin />`,
      `<link rel="icon" href="./icon.svg" />`,
      `<link rel="apple-touch-icon" href="./icon-192.png" />`,
      `<link rel="manifest" href="./nimsum.webmanifest" />`,
      `<style id="styles">${styles}</style>`,
    ],
    body: [
      `<div id="files" hidden data-js="./${js}" data-wasm="./${wasm}" data-parts="${parts.join(" ")}" data-offered="${offered.join(" ")}" data-worker="./nimsum-worker.js"></div>`,
    ],
  });
}

/**
 * The core comes last, so that the outline is drawn while it downloads.
 * @param {string} page
 * @param {Contents} contents
 * @param {Record<string, string>} catalogues Each translation's module, by its code.
 * @param {Record<string, { wasm: Buffer, js?: string }>} parts
 */
export function oneFilePage(page, { boot, styles, js, wasm, icon }, catalogues, parts) {
  return withTags(page.replace(FIRST_SCREEN, ""), {
    head: [`<style id="styles">${styles}</style>`, `<script>${boot}</script>`, `<link rel="icon" href="${dataUrl("image/svg+xml", icon)}" />`],
    body: [
      `<div id="files" hidden data-js="${dataUrl("text/javascript", js)}" data-wasm="${dataUrl("application/wasm", wasm)}"></div>`,
      ...Object.entries(parts).map(([name, part]) => (
        `<div id="part-${name}" hidden data-js="${dataUrl("text/javascript", part.js ?? "")}" data-wasm="${dataUrl("application/wasm", part.wasm)}"></div>`
      )),
      ...Object.entries(catalogues).map(([code, module]) => `<div id="catalogue-${code}" hidden data-js="${dataUrl("text/javascript", module)}"></div>`),
    ],
  });
}
