// A short game in Firefox and in WebKit, by real clicks, with a reload in the middle.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findFirefox, findWebKit } from "../../tools/build/browsers.mjs";
import { dist, serve } from "../support/browser.js";

/** Han's general can only wait while two chariots close in. */
const FEN = "9/4k4/9/9/9/9/9/R7R/4K4/9 w - - 0 1";

/** `browser` has `go(url)`, `reload()`, `run(function, argument)` and `click({ x, y })`. */
async function playToMate(t, browser) {
  const server = await serve(`${dist}/site`);
  t.after(server.close);
  const until = async (read, argument) => {
    for (let tries = 0; tries < 900; tries++, await sleep(100)) {
      const value = await browser.run(read, argument);
      if (value) return value;
    }
    assert.fail(`Never true: ${read}`);
  };
  const centreOf = (selector) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  const play = async (...squares) => {
    for (const square of squares) {
      await browser.click(
        await until((name) => document.querySelector(".play hansu-board")?.pointOf(name), square),
      );
    }
  };
  const movesAfter = (plies) =>
    until((plies) => {
      const moves = document.querySelector(".play hansu-board")?.game.toJSON().moves;
      return moves?.length === plies && moves;
    }, plies);

  await browser.go(`${server.url}#new/janggi/${encodeURIComponent(FEN)}`);
  await browser.click(await until(centreOf, "footer button"));
  await play("a3", "a8");
  const before = await movesAfter(2);
  await browser.reload();
  assert.deepEqual(await movesAfter(2), before);

  const width = await browser.run(() => document.querySelector("hansu-board").clientWidth);
  assert.ok(width > 200, `the board is ${width} wide`);
  for (let plies = 2; plies < 20; plies += 2) {
    const { from, to, mate } = await browser.run(async () => {
      const { game } = document.querySelector("hansu-board");
      // If the computer has passed, a pass would win too, but by points.
      const moves = game.legalMoves().filter(({ kind }) => kind !== "pass");
      const { move, mate } = await game.suggest({ nodes: 50_000, moves });
      return { from: move.from, to: move.to, mate };
    });
    await play(from, to);
    if (mate === 1) break;
    await movesAfter(plies + 2);
  }
  assert.match(
    await until(() => document.querySelector(".result")?.textContent),
    /Checkmate · You won/,
  );
}

const firefox = findFirefox();

test("a game in Firefox", { skip: !firefox && "Firefox is not installed" }, async (t) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefox,
    timeout: 120_000,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await playToMate(t, {
    go: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (read, argument) => page.evaluate(read, argument),
    click: ({ x, y }) => page.mouse.click(x, y),
  });
});

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const webKit = findWebKit();

test("a game in WebKit", {
  skip: !webKit && "WebKitGTK's driver or Xvfb is not installed",
}, async (t) => {
  const screen = spawn(webKit.xvfb, ["-displayfd", "1", "-screen", "0", "1280x900x24"]);
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${Number(display)}`, LANG: "en_US.UTF-8" };
  const driver = spawn(webKit.driver, [`--port=${port}`], { env, stdio: "ignore" });
  let session = "";
  const send = async (path, body = {}, method = "POST") => {
    const address = `http://127.0.0.1:${port}/session${session}${path}`;
    const { value } = await (await fetch(address, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  t.after(async () => {
    if (session) await send("", {}, "DELETE");
    driver.kill();
    screen.kill();
  });
  const isListening = () => fetch(`http://127.0.0.1:${port}/status`).catch(() => false);
  while (driver.exitCode === null && !(await isListening())) await sleep(100);
  session = `/${(await send("", { capabilities: {} })).sessionId}`;

  const mouse = (...actions) =>
    send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  await playToMate(t, {
    go: (url) => send("/url", { url }),
    reload: () => send("/refresh"),
    run: (read, argument) =>
      send("/execute/sync", { script: `return (${read})(arguments[0])`, args: [argument] }),
    click: ({ x, y }) =>
      mouse(
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ),
  });
});
