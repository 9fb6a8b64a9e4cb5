import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, HansuError, readFen, writeFen } from "../../dist/index.js";
import { played, snapshot, thrown, VARIANTS } from "../support/games.js";

const circle = {};
circle.self = circle;
const JUNK = [null, true, Number.NaN, -1.5, 10n, Symbol("junk"), () => {}, [], [[1]], circle];

test("an unknown or misspelt option is an error that names it", () => {
  thrown("bad-option", () => new Game("chess"), /chess.*janggi/);
  thrown("bad-option", () => new Game("janggi", { FEN: "" }), /FEN/);
  thrown("bad-option", () => new Game("janggi", { preset: "casual" }), /preset/);
  thrown("bad-option", () => new Game("janggi", { rules: { komy: 0 } }), /rules\.komy.*komi/);
  thrown("bad-option", () => new Game("janggi", { rules: { komi: Infinity } }), /Infinity/);
  thrown("bad-option", () => new Game("janggi", { setup: { red: "left" } }), /setup\.red/);
  thrown("bad-option", () => new Game("janggi", { lang: "fr" }), /lang/);
  thrown("bad-option", () => new Game("janggi", new Map([["lang", "ko"]])));
  thrown("bad-option", () => new Game("english", { ballot: "yes" }), /ballot/);
  thrown("bad-option", () => new Game("english", { ballot: true, seed: "1" }), /seed/);
  thrown("bad-option", () => new Game("english").resign("cho"), /cho.*black, white/);
});

test("options that nest without end are refused", () => {
  const deep = Array.from({ length: 1000 }).reduce((inner) => [inner], []);
  thrown("bad-option", () => new Game("janggi", { rules: { komi: deep } }));
  thrown("bad-position", () => writeFen("janggi", { pieces: deep, turn: "cho" }));
});

test("an option that is undefined is left out", () => {
  const options = { fen: undefined, rules: { preset: undefined }, setup: undefined };
  assert.deepEqual(snapshot(new Game("janggi", options)), snapshot(new Game("janggi")));
});

test("an argument of the wrong shape is an error, and changes nothing", () => {
  for (const id of VARIANTS) {
    const game = new Game(id);
    const before = snapshot(game);
    for (const junk of JUNK) {
      for (const call of ["resign", "timeout", "perft", "at"]) {
        thrown("bad-option", () => game[call](junk));
      }
      for (const move of [junk, { id: junk }, { from: junk, to: junk }]) {
        thrown("bad-move", () => game.play(move));
        thrown("bad-move", () => game.routes(move));
        assert.equal(game.validate(move).reason, "unreadable");
      }
      thrown("bad-move", () => game.legalMoves(junk));
      thrown("bad-option", () => new Game(junk));
      thrown("bad-option", () => new Game(id, junk));
      assert.throws(() => new Game(id, { fen: junk }), HansuError);
      thrown("bad-option", () => new Game(id, { rules: junk }));
      thrown("bad-option", () => Object.assign(game, { lang: junk }));
      thrown("bad-position", () => readFen(id, junk));
      thrown("bad-position", () => writeFen(id, junk));
      thrown("bad-record", () => Game.fromJSON(junk));
    }
    thrown("bad-move", () => game.play());
    thrown("bad-option", () => game.subscribe("listener"));
    assert.deepEqual(snapshot(game), before);
  }
});

test("only a kind of piece can leave", () => {
  const game = played("eopgi-1", "a1b1 a7a6");
  thrown("bad-move", () => game.play({ from: "b1", to: "c3", leave: "n" }));
  thrown("illegal-move", () => game.play({ from: "b1", to: "c3", leave: "cannon" }), /cannon/);
});

test("validate does not throw even when the move does", () => {
  const move = Object.defineProperty({}, "id", { get: () => assert.fail("mine") });
  assert.equal(new Game("english").validate(move).code, "bad-move");
});

test("a user's text is quoted as it is, and cut short", () => {
  const game = new Game("janggi");
  assert.match(game.validate("{0} <b>").message, /"\{0\} <b>"/);
  const awkward = 'a\\"\0\n\x1f\x7f말😀\u2028z';
  assert.ok(game.validate(awkward).message.includes(awkward));
  assert.ok(game.validate("z".repeat(900)).message.length < 200);
});

test("messages are in the game's language", () => {
  const calls = [
    ["bad-option", (lang) => new Game("chess", { lang })],
    ["bad-option", (lang) => new Game("janggi", { lang, rules: { komi: "" } })],
    ["bad-option", (lang) => new Game("janggi", { lang }).perft(-1)],
    ["bad-position", (lang) => new Game("janggi", { lang, fen: "9" })],
    ["bad-move", (lang) => new Game("english", { lang }).play("hello")],
    ["bad-move", (lang) => new Game("english", { lang }).play(7)],
    ["illegal-move", (lang) => new Game("janggi", { lang }).clone().play("b3b7")],
    ["illegal-move", (lang) => Object.assign(new Game("english"), { lang }).at(0).play("22-18")],
    ["game-over", (lang) => played("janggi", "pass pass pass", { lang })],
    ["too-large", (lang) => new Game("english", { lang }).play("1".repeat(1001))],
    ["bad-record", (lang) => Game.fromJSON({ ...new Game("janggi").toJSON(), moves: [""], lang })],
  ];
  for (const [code, call] of calls) {
    thrown(code, () => call("ko"), /[가-힣]/);
    thrown(code, () => call("en"), /^[A-Za-z"].* [a-z]+ /);
  }
});
