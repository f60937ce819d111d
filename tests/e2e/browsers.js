// How to start the browsers that are installed. Playwright's own downloads are never used.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function find(setting, names, onMac) {
  const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return process.env[setting] ?? [...onPath, `/Applications/${onMac}`].find(existsSync);
}

export const chromiumPath = find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"], "Google Chrome.app/Contents/MacOS/Google Chrome");
export const firefoxPath = find("FIREFOX", ["firefox-esr", "firefox"], "Firefox.app/Contents/MacOS/firefox");
if (!chromiumPath) throw new Error("Chromium is not on PATH. Set CHROMIUM to its path.");
