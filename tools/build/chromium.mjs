import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { aptInstall, BuildError, onPath, runTool } from "./system.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome"];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/**
 * The browser for the tests: $CHROMIUM, else one on the PATH, else Playwright's own.
 * @returns {string | undefined}
 */
export function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  return [...NAMES.map(onPath), MAC_CHROME, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

/** Installs a browser if there is none: with apt when that is allowed, else by Playwright. */
export function ensureChromium() {
  if (!findChromium()) aptInstall("chromium");
  if (!findChromium()) runTool("playwright-core", ["install", "--no-shell", "chromium"]);
  if (!findChromium()) throw new BuildError("The tests need Chromium: install it or set $CHROMIUM");
}
