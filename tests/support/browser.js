import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { findChromium } from "../../tools/build/browsers.mjs";
import { serve } from "./server.js";

export { serve };

/** The built files. */
export const dist = fileURLToPath(new URL("../../dist", import.meta.url));

/** Starts headless Chromium. The caller closes it. */
export function launch(options = {}) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium found: run ./build.sh test, or set $CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"], ...options });
}

/**
 * Gives a test file one browser and one server on dist/, which takes the options of `serve`.
 * `open(t, address, contextOptions)` returns a page in a fresh profile that closes with the test.
 * An uncaught error in the page fails the test, unless the test takes it out of `page.errors`.
 */
export function useBrowser(serveOptions = {}) {
  let started;
  const fixture = {
    browser: undefined,
    url: undefined,
    async open(t, address, contextOptions = {}) {
      await start();
      const context = await fixture.browser.newContext({
        serviceWorkers: "block",
        ...contextOptions,
      });
      context.setDefaultTimeout(Number(process.env.TIMEOUT_MS ?? 60_000));
      const page = await context.newPage();
      page.errors = [];
      page.on("pageerror", (error) => page.errors.push(error));
      t.after(async () => {
        await context.close();
        if (page.errors.length > 0) throw page.errors[0];
      });
      if (address !== undefined) await page.goto(new URL(address, fixture.url).href);
      return page;
    },
  };
  function start() {
    started ??= Promise.all([serve(dist, serveOptions), launch()]).then(([server, browser]) => {
      Object.assign(fixture, { browser, url: server.url });
      return server;
    });
    return started;
  }
  before(start);
  after(async () => {
    const server = await started;
    await fixture.browser.close();
    await server.close();
  });
  return fixture;
}
