import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { annotate, Game, readGames, writeGames } from "../../dist/index.js";
import { CLI, hansu } from "../support/cli.js";
import { mainLine, only, outline } from "../support/records.js";

/** 22-18 loses two men at once. */
const LOST = `[White "Ann"] [GameType "21"] [FEN "W:W19,22,27,31:B7,11,12,16"]
1... 22-18 2. 16x32 18-14 1-0`;
const limits = { nodes: 5000 };

test("it writes a mark, the reason and a better line, which survive a file", async () => {
  const record = only(LOST);
  const progress = [];
  const reviews = await annotate(record, {
    ...limits,
    onProgress: ({ done }) => progress.push(done),
  });
  assert.deepEqual(progress, [1, 2, 3]);
  assert.equal(mainLine(record), mainLine(only(LOST)));
  const [played, better] = record.root.children;
  assert.deepEqual(played.marks, ["??"]);
  assert.equal(played.comment, `Blunder. The game turned here. ${reviews[0].message}`);
  assert.deepEqual([better.move, better.children[0].move], reviews[0].bestLine.slice(0, 2));
  assert.equal(played.children[0].comment, "");
  assert.deepEqual(outline(only(writeGames([record], "pdn"))), outline(record));
});

test("the user's notes stay, and a second run adds nothing", async () => {
  const record = only(LOST);
  const [played] = record.mainLine();
  Object.assign(played, { comment: "[%clk 0:01:00] Mine.", marks: ["!?"] });
  const reviews = await annotate(record, { ...limits, lang: "ko-KR" });
  assert.deepEqual([played.marks, played.clock], [["!?"], 60]);
  assert.match(played.text, /^Mine\. 큰 실수\. 이 수가 패착입니다\. 22-18\. /);
  const first = outline(record);
  await annotate(record, { ...limits, lang: "ko" });
  await annotate(record, { reviews, lang: "ko" });
  assert.deepEqual(outline(record), first);
});

test("an abort or a bad argument leaves the record as it was", async () => {
  const record = only(LOST);
  const stop = new AbortController();
  const onProgress = () => stop.abort();
  await assert.rejects(annotate(record, { ...limits, signal: stop.signal, onProgress }), {
    name: "AbortError",
  });
  const other = new Game("english");
  other.play("11-15");
  const bad = [null, { node: 1 }, { lang: "xx" }, { reviews: 1 }, { reviews: [null] }];
  for (const options of [...bad, { reviews: await other.review(limits) }]) {
    await assert.rejects(annotate(record, options), { code: "bad-option" });
  }
  for (const wrong of [undefined, other, [record]]) {
    await assert.rejects(annotate(wrong), { code: "bad-option", message: /GameRecord/ });
  }
  assert.deepEqual(outline(record), outline(only(LOST)));
});

test("the command annotates every game of a file, with progress on standard error", () => {
  const input = `${LOST}\n\n[GameType "21"] *\n\n${LOST}`;
  const args = ["annotate", "-", "--nodes", "5000"];
  const { status, stdout, stderr } = hansu(args, { input, locale: "ko_KR.UTF-8" });
  assert.equal(status, 0);
  assert.match(stderr, /6\/6수/);
  assert.equal(stdout.match(/22-18\?\?\s\{큰 실수\./g).length, 2);
  assert.equal(readGames(stdout).games.length, 3);
});

test("the command names what it cannot do, and writes nothing", () => {
  for (const [args, status, message] of [
    [["--nodes", "many"], 2, /--nodes must be a whole number/],
    [["--workers", "0"], 2, /--workers must be a whole number/],
    [["--to", "gib"], 1, /cannot hold/],
    [["--lang", "xx"], 1, /lang/],
  ]) {
    const run = hansu(["annotate", "-", ...args], { input: LOST });
    assert.deepEqual([run.status, run.stdout], [status, ""]);
    assert.match(run.stderr, message);
  }
});

test("Ctrl+C stops the command, which still writes every game", async () => {
  const child = spawn(process.execPath, [CLI, "annotate", "-", "--nodes", "2000000000"], {
    env: { ...process.env, LC_ALL: "en_US.UTF-8" },
  });
  child.stdin.end('[GameType "20"] 1. 32-28 19-23 *');
  await once(child.stderr, "readable");
  child.kill("SIGINT");
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  assert.deepEqual([status, mainLine(only(stdout))], [130, "32-28 19-23"]);
  assert.match(stderr, /Stopped\. 0 of 1 games/);
});
