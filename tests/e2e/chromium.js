// How to start the Chromium that is installed; Playwright's own download is never used.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const candidates = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .concat("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome");

export const launchOptions = { executablePath: process.env.CHROMIUM ?? candidates.find(existsSync) };
if (!launchOptions.executablePath) throw new Error("Chromium is not on PATH. Set CHROMIUM to its path.");
