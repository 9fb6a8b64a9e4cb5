import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, GameRecord, readGames, writeGames } from "../../dist/index.js";
import { content, mainLine, only } from "../support/records.js";

function played(variant, options, moves) {
  const game = new Game(variant, options);
  for (const move of moves.split(" ")) game.play(move);
  return game;
}

test("every dialect gives the same moves", () => {
  const dialects = [
    "1. 79졸78 2. 41병42 3. 09차49 4. 19차49 5. 한수쉼",
    "1. 79楚卒78 2. 41漢兵42 3. 09楚車49兵 4. 19漢車49車 5. 한수 쉼",
    "1. 79초졸78 <12> 2. 41한병42 <3> 3. 09초차49타병 4. 19한차49타차 5. 한수쉼",
    "1. i3卒h3 2. a6兵b6 3. i0車i6兵 4. i9車i6車 5. 한수쉼",
    '[기보형식 "구좌표"]\n1. 84졸74 2. 7병17 3. 81차87병 4. 90차87차 5. 한수쉼',
    '[Variant "Janggi"]\n1. Pih4 Pab7 2. Rxi7 Rxi7 3. Ke2 *',
    "1. Pi4-h4 Pa7-b7 2. Ri1xi7 Ri10xi7 3. Ke2-e2",
    "1. P79-78 P41-42 2. R09x49 R19x49 3. K95-95",
    '[Variant "janggicasual"]\n1. i3h3 a6b6 2. i0i6 i9i6 3. @@@@',
    "i4h4 a7b7 i1i7 i10i7 e2e2",
  ];
  for (const text of dialects)
    assert.equal(mainLine(only(text)), "i4h4 a7b7 i1i7 i10i7 e2e2", text);
  assert.equal(only(dialects[2]).root.children[0].seconds, 12);
});

test("GIB keeps a handicap, and calls it one", () => {
  for (const variant of ["janggi", "eopgi-2"]) {
    const game = played(variant, { handicap: ["cannon"], setup: { han: "left" } }, "a7b7 i4h4");
    const text = writeGames([game.toRecord()], "gib");
    assert.equal(/\/7包\/.* 한 접장기"/.test(text), variant === "janggi", text);
    assert.equal(only(text).game().at(0).fen, game.at(0).fen);
  }
  const puzzle = new Game("janggi", { fen: "4k4/9/9/9/9/9/9/9/3K5/R8 b - - 0 1" });
  assert.doesNotMatch(writeGames([puzzle.toRecord()], "gib"), /접장기/);
});

test("PGN gives its rule book, its start and its result", () => {
  const fen = "rheaakehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/REHA1AEHR b";
  const record = only(`[Variant "Janggi"]\n[FEN "${fen} 0 1"]\n1... Hc8 2. Hd3 0-1`);
  assert.deepEqual([record.rules.preset, record.result], ["tournament", "0-1"]);
  assert.equal(mainLine(record), "b10c8 c1d3");
  assert.match(readGames('[Variant "Janggi"] 1. Pb4').errors[0].message, /move 1, Pb4: Two/);
  assert.match(readGames('[Variant "Xiangqi"] 1. Hc3').errors[0].message, /does not play/);
});

test("setups are as Cho sees them, and a 판 overrides them", () => {
  const { fen } = new Game("janggi", { setup: { cho: "left", han: "right" } });
  assert.equal(only('[초포진 "상마상마"]\n[한차림 "상마상마"]').fen, fen);
  const board =
    "차마상사1사마상차/4장/1포5포/졸1졸1졸1졸1졸///兵1兵1兵1兵1兵/7包/4將/車馬象士1士馬象車 한";
  const record = only(`[초차림 "상마상마"]\n[판 "${board} 접장기"]\n1. 41병42`);
  assert.equal(
    record.fen,
    "rnba1anbr/4k4/7c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ANBR b - - 0 1",
  );
  assert.ok(writeGames([record], "gib").includes(`[판 "${board} 접장기"]`));
  assert.match(readGames('[초차림 "마마상상"]').errors[0].message, /no setup/);
});

test("the result comes from its tag, which is kept as it is", () => {
  const results = {
    "초 완승": "1-0",
    "한 8.5 점수승": "0-1",
    "초승(기권)": "1-0",
    "초 시간패": "0-1",
    무승부: "1/2-1/2",
    미상: "*",
  };
  for (const [words, result] of Object.entries(results)) {
    const record = only(`[대국결과 "${words}"]\n1. 79졸78`);
    assert.equal(record.result, result, words);
    assert.equal(only(writeGames([record], "gib")).tags.대국결과, words);
  }
});

test("passes, repetition and bikjang do not stop an import", () => {
  const bikjang = "75졸74 45병44 01차91 41병42";
  const text = `[규칙 "preset=tournament"]\n${"한수쉼 ".repeat(10)}${bikjang}`;
  assert.equal(only(text).game().history.length, 14);
});

test("a game that ends by accepting bikjang in check reads back", () => {
  const game = played(
    "janggi",
    { fen: "9/4k4/9/9/9/4N4/9/9/4K4/9 w - - 0 1", rules: { preset: "tournament" } },
    "e5d7 pass",
  );
  assert.equal(game.outcome.reason, "bikjang");
  assert.deepEqual(content(only(writeGames([game.toRecord()], "gib"))), content(game.toRecord()));
});

test("Eopgi is written with its version, its house rules and its moves", () => {
  const game = played(
    "eopgi-1",
    { rules: { guardStacking: true } },
    "a1b1 d10e10 b1a3 e10f10 a3a2r",
  );
  game.resign("han");
  const text = writeGames([game.toRecord()], "gib");
  assert.equal(
    text,
    `[장기종류 "업기장기 1"]
[규칙 "guardStacking=true"]
[초차림 "마상상마"]
[한차림 "마상상마"]
[총수 "5"]
[대국결과 "초 기권승"]

1. 01차02업 2. 14사15 3. 02차마81 4. 15사16업 5. 81차91풀
`,
  );
  assert.deepEqual(only(text).rules, { ...game.rules, adjudicate: false });
});

test("CP949 has the syllables that EUC-KR lacks, and refuses what it cannot hold", () => {
  const record = new GameRecord("janggi");
  record.tags.초대국자 = "똠";
  record.root.comment = String.fromCharCode(
    ...Array.from({ length: 11172 }, (_, at) => 0xac00 + at),
  );
  const bytes = Buffer.from(writeGames([record], "gib", { encoding: "cp949" }));
  assert.ok(bytes.includes(Buffer.from("228c6322", "hex")));
  assert.ok(bytes.includes(Buffer.from("7bb0a1b0a28141", "hex")), "가, 각 and 갂");
  assert.ok(bytes.includes(Buffer.from("c6527d", "hex")), "힣");
  const twice = readGames(
    Buffer.concat([bytes, Buffer.of(0x1a, 0xff), Buffer.from("\r\n"), bytes]),
  );
  assert.deepEqual(twice.games.map(content), [content(record), content(record)]);
  record.root.comment = "🙂";
  assert.throws(() => writeGames([record], "gib", { encoding: "cp949" }), {
    code: "bad-record",
    message: /🙂/,
  });
});
