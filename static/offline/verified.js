// Fetches files that can be trusted to be whole: a host may cut one short, or answer with an error page.

/** The build puts the start of a file's SHA-256 digest in its name. */
const HASHED_NAME = /nimsum-(?:[a-z]+-)+[0-9a-f]{16}\.(?:css|js|wasm|woff2)/g;

/** @param {string} text */
export const hashedNamesIn = (text) => [...new Set(text.match(HASHED_NAME))];

/** @param {string} hashedName */
export const digestOf = (hashedName) => hashedName.slice(hashedName.lastIndexOf("-") + 1, hashedName.lastIndexOf("."));

/** @param {ArrayBuffer} bytes */
async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * A copy that has forgotten any redirect, since a browser refuses a redirected response as a page.
 * @param {Response} response
 * @param {BodyInit} body
 */
export const plainCopy = (response, body) => new Response(body, { headers: response.headers });

/**
 * The file from the nearest place that has it right. Rejects if none has.
 * @param {string} file
 * @param {string} digest Its SHA-256 in hexadecimal, or the start of that.
 */
export async function fetchVerified(file, digest) {
  const sources = [() => caches.match(file, { ignoreVary: true }), () => fetch(file), () => fetch(file, { cache: "reload" })];
  for (const source of sources) {
    const response = await source();
    if (!response?.ok) continue;
    const bytes = await response.arrayBuffer();
    if ((await sha256(bytes)).startsWith(digest)) return plainCopy(response, bytes);
  }
  throw new Error(`${file} does not match its digest.`);
}

/**
 * The text of a page. Rejects if it is an error, or a page of ours that was cut short.
 * @param {Response} response
 */
export async function wholeText(response) {
  const text = await response.clone().text();
  const isCutShort = text === "" || (/nimsum/i.test(text) && !text.includes("</html>"));
  if (!response.ok || isCutShort) throw new Error(`${response.url} is not a whole page.`);
  return text;
}
