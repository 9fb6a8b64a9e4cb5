import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { aptInstall, BuildError, onPath, runTool } from "./system.mjs";

/** Chromium without its windows. It opens a page with a third of the work. */
const HEADLESS_SHELL = "chromium-headless-shell";
const NAMES = [
  HEADLESS_SHELL,
  "chromium",
  "chromium-browser",
  "google-chrome-stable",
  "google-chrome",
];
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

/** Installs the headless shell where apt may. Elsewhere any Chromium serves, or Playwright's. */
export function ensureChromium() {
  if (!process.env.CHROMIUM && !onPath(HEADLESS_SHELL)) aptInstall(HEADLESS_SHELL);
  if (!findChromium()) runTool("playwright-core", ["install", "--no-shell", "chromium"]);
  if (!findChromium()) throw new BuildError("The tests need Chromium: install it or set $CHROMIUM");
}

/** @returns {string | undefined} */
export function findFirefox() {
  return process.env.FIREFOX ?? onPath("firefox-esr") ?? onPath("firefox");
}

/**
 * WebKitGTK's driver, and the program that gives it a display.
 * @returns {{ driver: string, xvfb: string } | undefined}
 */
export function findWebKit() {
  const driver = onPath("WebKitWebDriver");
  const xvfb = onPath("Xvfb");
  return driver && xvfb ? { driver, xvfb } : undefined;
}

/** Installs Firefox and WebKit where apt may. Elsewhere their tests report a skip. */
export function ensureOtherBrowsers() {
  if (!findFirefox()) aptInstall("firefox-esr");
  if (!findWebKit()) aptInstall("webkit2gtk-driver", "xvfb");
}
