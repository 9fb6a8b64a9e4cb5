/** Files as people save them give the same games as a clean one. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { readGames, writeGames } from "../../dist/index.js";
import { content, mainLine, only } from "../support/records.js";

const PDN = `[Event "L'été"]
[Result "1-0"]
[FEN "W:W31-50:B1-20"]

1. 32-28 {two
lines} 19-23 2. 28x19 14x23 1-0

[Event "Second"]

1. 33-28 *
`;
const GIB = '[대회명 "명인전 결승"]\n[초차림 "상마상마"]\n\n1. 79졸78 {첫 수} 2. 41병42\n';
const FILES = { PDN, GIB, JSON: writeGames(readGames(PDN).games, "json") };

const FORMS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "a string with a mark": (text) => `\ufeff${text}`,
  "an ArrayBuffer": (text) => new TextEncoder().encode(text).buffer,
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16, big-endian": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "UTF-16 without a mark": (text) => Buffer.from(text, "utf16le"),
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "a title": (text) => `Club games 2023-24, round 1.\n\n${text}`,
  "a numbered title": (text) => `1. Runde\n${text}`,
  "a title like a move": (text) => `10-10 draughts\n${text}`,
  "a title in brackets": (text) => `[Club games]\n${text}`,
  "a footer": (text) => `${text}\nDownloaded from our club's site\n`,
  "a final Ctrl-Z": (text) => `${text}\x1a`,
  "curly quotes": (text) => text.replace(/"([^"]*)"/g, "“$1”"),
  "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
};

function reading(input) {
  const { games, errors } = readGames(input);
  return { games: games.map((game) => [content(game), game.tags]), errors };
}

for (const [format, text] of Object.entries(FILES)) {
  test(`${format} in every form`, () => {
    const clean = reading(text);
    assert.deepEqual([clean.games.length, clean.errors], [format === "GIB" ? 1 : 2, []]);
    for (const [name, form] of Object.entries(FORMS))
      assert.deepEqual(reading(form(text)), clean, name);
  });
}

test("dashes, and tags in another case", () => {
  const contents = (text) => readGames(text).games.map(content);
  assert.deepEqual(contents(PDN.replaceAll("-", "–").replaceAll("x", "×")), contents(PDN));
  assert.deepEqual(reading(PDN.replace(/\[\w+/g, (name) => name.toLowerCase())), reading(PDN));
});

test("Latin-1, Windows' Western and Russian pages, and CP949 are told apart", () => {
  const event = (hex) => {
    const parts = [Buffer.from('[Event "'), Buffer.from(hex, "hex"), Buffer.from('"] 1. 32-28')];
    return only(Buffer.concat(parts)).tags.Event;
  };
  assert.deepEqual(reading(Buffer.from(PDN, "latin1")), reading(PDN));
  assert.equal(event("3430b0209361e9949620f6df"), "40° “aé”– öß");
  assert.equal(event(Buffer.from("Competição", "latin1").toString("hex")), "Competição");
  assert.equal(event("cceef1eae2e0"), "Москва");
  assert.equal(event("b1e8c3b6"), "김철");
  assert.equal(mainLine(only(Buffer.from("3739f5a2f0ef3738", "hex"))), "i4h4");
});

test("moves pasted from a forum", () => {
  const pastes = [
    "32-28 19-23 28x19 14x23",
    "32-28, 19-23, 28x19, 14x23.",
    "1.32-28 19-23; 2.28X19 14X23",
    "1) 32 - 28 19 - 23\n2) 28 x 19 14 x 23",
    "1\t32-28\t19-23\n2\t28x19\t14x23",
    "My game: 1. 32-28 1… 19-23 2. 28x19* 14x23",
    "Sijbrands - Wiersma, 1972\n32-28 19-23 28x19 14x23",
  ];
  for (const text of pastes) assert.equal(mainLine(only(text)), "32-28 19-23 28x19 14x23", text);
  assert.equal(mainLine(only("1. с3-d4 f6-е5 2. d4:f6")), "c3-d4 f6-e5 d4xf6");
  assert.equal(mainLine(only("114-105 8-17", { variant: "chinese-checkers" })), "114-105 8-17");
});

test("signs that judge the position are marks, and Korean words a result", () => {
  assert.deepEqual(only("1. 32-28 += 19-23").root.children[0].marks, ["$14"]);
  assert.equal(only("1. 79졸78 2. 한수쉼 한 기권승").result, "0-1");
});

test("a paragraph between moves is a comment", () => {
  const record = only("1. 32-28\n\nThe usual start.\n\n19-23\n\nWhat do you think?");
  assert.equal(mainLine(record), "32-28 19-23");
  assert.equal(record.root.children[0].comment, "The usual start.");
});

test("moves are never skipped in silence", () => {
  assert.equal(readGames("1. foo 19-23\n2. 33-28").errors.length, 1);
  assert.equal(readGames("I played 32-28 here\n33-28").warnings.length, 1);
  for (const text of ["", "Dear Anna,\nsee you soon."])
    assert.match(readGames(text).errors[0].message, /No game/);
});
