import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, readFen, variants } from "../../dist/index.js";
import { toSvg } from "../../dist/svg.js";
import { hansu } from "../support/cli.js";

const HORSE = { variant: "janggi", pieces: [{ square: "e5", side: "cho", kinds: ["horse"] }] };
const piecesIn = (svg) => svg.match(/<use /g)?.length ?? 0;

test("every game is drawn with no DOM, with all of its pieces or with none", () => {
  for (const { id } of variants) {
    const game = new Game(id);
    const svg = toSvg(game);
    assert.equal(piecesIn(svg), game.pieces.length, id);
    assert.doesNotMatch(svg, /NaN|undefined|Infinity/, id);
    for (const [, used] of svg.matchAll(/#(hansu-\w+)/g))
      assert.ok(svg.includes(`id="${used}"`), id);
    assert.equal(piecesIn(toSvg({ variant: id, pieces: [] })), 0, id);
  }
});

test("a lone horse stands on its point, from either side, and is described", () => {
  assert.match(toSvg(HORSE), /<use [^>]* x="4.78" y="5.78"\/>/);
  assert.match(toSvg(HORSE, { orientation: "han" }), /<use [^>]* x="4.78" y="4.78"\/>/);
  assert.match(toSvg(HORSE, { width: 239 }), / width="239" height="264"/);
  assert.match(toSvg(HORSE), /<title>Janggi board<\/title><desc>Cho horse: e5<\/desc>/);
  assert.match(toSvg(new Game("janggi", { lang: "ko" })), /<desc>초 차례/);
  assert.doesNotMatch(toSvg(HORSE, { coordinates: "none" }), /<text/);
});

test("a diagram of 3D checkers gets the board that has its squares", () => {
  const levels = (square, rules) =>
    toSvg({
      variant: "checkers-3d",
      rules,
      pieces: [{ square, side: "red", kinds: ["man"] }],
    }).match(/>[A-D]</g).length;
  assert.deepEqual([levels("A1"), levels("D1"), levels("A1", { players: 4 })], [2, 4, 4]);
});

test("a title and a colour stay text", () => {
  const svg = toSvg(HORSE, {
    title: "<b>Kim & Lee</b>\u0001",
    shapes: [
      { from: "e5", color: '"><b>' },
      { from: "e5", to: "f7", color: "url(other.svg)" },
    ],
  });
  assert.match(svg, /<title>&#60;b&#62;Kim &#38; Lee&#60;\/b&#62;\ufffd<\/title>/);
  assert.doesNotMatch(svg, /<b>|(fill|stroke)="url\([^#]/);
});

test("bad arguments are refused with their cause", () => {
  const [horse] = HORSE.pieces;
  const having = (...pieces) => ({ ...HORSE, pieces });
  for (const [source, options, code, message] of [
    [null, {}, "bad-option", /source must be a Game/],
    [{ ...HORSE, variant: "chess" }, {}, "bad-option", /variant must be one of/],
    [having({ ...horse, square: "z9" }), {}, "bad-position", /no square "z9"/],
    [having(null), {}, "bad-position", /no square/],
    [having(horse, horse), {}, "bad-position", /e5 is given twice/],
    [having({ ...horse, kinds: ["king"] }), {}, "bad-position", /no piece of this game/],
    [having({ ...horse, kinds: ["horse", "horse"] }), {}, "bad-position", /no piece of this game/],
    [HORSE, null, "bad-option", /options must be/],
    [HORSE, { size: 3 }, "bad-option", /not "size"/],
    [HORSE, { orientation: "white" }, "bad-option", /one of cho, han/],
    [HORSE, { width: "300" }, "bad-option", /width must be a number/],
    [HORSE, { shapes: [{ from: "e5", to: "e11" }] }, "bad-option", /no square "e11"/],
    [HORSE, { shapes: [{ from: "e5", width: Infinity }] }, "bad-option", /shapes must be a list/],
    [HORSE, { theme: "pink", lang: "ko" }, "bad-option", /[가-힣]/],
  ]) {
    assert.throws(() => toSvg(source, options), { name: "HansuError", code, message });
  }
});

test("hansu diagram writes what toSvg gives, and names a fault", () => {
  assert.equal(hansu(["diagram", "janggi"]).stdout, `${toSvg(new Game("janggi"))}\n`);
  const shapes = [{ from: "14", to: "18" }];
  const king = { variant: "english", ...readFen("english", "W:WK14:B") };
  const flags = ["--shapes", JSON.stringify(shapes), "--width", "240", "--orientation", "black"];
  assert.equal(
    hansu(["diagram", "english", "W:WK14:B", ...flags]).stdout,
    `${toSvg(king, { shapes, width: 240, orientation: "black" })}\n`,
  );
  for (const [args, status, cause] of [
    [["english", "W:W99:B"], 1, /no square/],
    [["english", "--shapes", "14-18"], 2, /--shapes needs JSON/],
  ]) {
    const result = hansu(["diagram", ...args]);
    assert.deepEqual([result.status, result.stdout], [status, ""]);
    assert.match(result.stderr, cause);
  }
  assert.match(
    hansu(["diagram", "english", "W:W99:B"], { locale: "ko_KR.UTF-8" }).stderr,
    /99.*없/,
  );
});
