import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { onPath } from "../../tools/build/system.mjs";
import { dist, serve } from "../support/browser.js";

const firefox = onPath("firefox-esr") ?? onPath("firefox");

/** Playwright cannot drive a stock Firefox, so the page plays by itself and reports by a request. */
async function probe() {
  const report = (text) => fetch(`/report/${encodeURIComponent(text)}`);
  addEventListener("error", (event) => report(event.message));
  addEventListener("unhandledrejection", (event) => report(String(event.reason)));
  const until = async (holds) => {
    while (!holds()) await new Promise((done) => setTimeout(done, 50));
  };
  await until(() => document.querySelector("hansu-board")?.clientHeight > 200);
  document.querySelector("hansu-board").submit("a4b4");
  await until(() => document.querySelectorAll(".moves .move").length === 2);
  report("played");
}

const options = { skip: !firefox && "Firefox is not installed", timeout: 180_000 };

test("in Firefox, the page starts and the computer answers", options, async (t) => {
  const html = readFileSync(`${dist}/site/index.html`, "utf8");
  let heard;
  const report = new Promise((done) => {
    heard = done;
  });
  const server = await serve(`${dist}/site`, {
    pages: { "/index.html": html.replace("<body>", () => `<body><script>(${probe})()</script>`) },
    refuse: (path) => path.startsWith("/report/") && heard(path.slice("/report/".length)),
  });
  const profile = mkdtempSync(join(tmpdir(), "hansu-firefox-"));
  const flags = ["--headless", "--no-remote", "--profile", profile, `${server.url}#janggi`];
  const browser = spawn(firefox, flags, { stdio: "ignore" });
  const exited = once(browser, "exit");
  t.after(async () => {
    browser.kill();
    await Promise.all([exited, server.close()]);
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  });
  assert.equal(await Promise.race([report, exited.then(() => "Firefox exited")]), "played");
});
