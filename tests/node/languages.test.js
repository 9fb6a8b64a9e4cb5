// Regional tags, and the languages that a host adds.
import assert from "node:assert/strict";
import { test } from "node:test";
import { addLanguage, Game, readGames } from "../../dist/index.js";
import { thrown } from "../support/games.js";

const refusal = (lang, move) => new Game("english", { lang }).validate(move).message;

test("a regional tag gives its language", () => {
  for (const tag of ["ko-KR", "KO-kr", "ko-Kore-KR"]) {
    const game = new Game("english", { lang: tag });
    assert.deepEqual([game.lang, game.toJSON().lang], ["ko", "ko"]);
    assert.equal(refusal(tag, "15-19"), "15에는 기물이 없습니다.");
  }
  assert.equal(Object.assign(new Game("english", { lang: "ko" }), { lang: "en-GB" }).lang, "en");
  assert.equal(readGames("", { lang: "ko-KR" }).errors[0].message, "기보를 찾지 못했습니다.");
});

test("a language that is not there is refused, but does not cost a saved game", () => {
  for (const lang of ["fr", "fr-CA", "ko-", "korean!", "", 7]) {
    thrown("bad-option", () => new Game("english", { lang }), /lang must be one of en, .*ko/);
    thrown("bad-option", () => Object.assign(new Game("english"), { lang }), /lang/);
    thrown("bad-option", () => readGames("", { lang }), /lang/);
    assert.equal(Game.fromJSON({ ...new Game("english").toJSON(), lang }).lang, "en");
  }
});

test("English fills the gaps in an added language, down to the words in a sentence", () => {
  addLanguage("la", "no-piece = In { $square } nihil est.\r\nside-black = Niger\r\n");
  assert.equal(refusal("la-VA", "15-19"), "In 15 nihil est.");
  assert.match(refusal("la", "22-18"), /^It is Niger's turn/);
  assert.equal(Game.fromJSON(new Game("english", { lang: "la" }).toJSON()).lang, "la");
});

test("a regional catalogue comes before its language's", () => {
  addLanguage("eo", "no-piece = Nenio.\nown-piece = Via.");
  addLanguage("eo-br", "no-piece = Nenio ajn.");
  const texts = [refusal("eo-BR", "15-19"), refusal("eo-BR", "5-9"), refusal("eo", "15-19")];
  assert.deepEqual(texts, ["Nenio ajn.", "Via.", "Nenio."]);
});

test("a message that asks for an argument that it is not given falls back to English", () => {
  addLanguage("ia", "no-piece = Nihil in { $campo }.");
  assert.equal(refusal("ia", "15-19"), "There is no piece on 15.");
});

test("a host's message replaces Hansu's own, even one that loads later", async () => {
  addLanguage("ko", 'coach-only-move = { PARTICLE("외길", "으로", "로") } 갑니다.');
  const game = new Game("english", { fen: "B:W18,30:B14", lang: "ko" });
  assert.match((await game.suggest({ nodes: 100 })).message, /^외길로 갑니다\./);
});

test("a bad tag or catalogue is refused by name, and adds nothing", () => {
  thrown("bad-option", () => addLanguage("not a tag", "no-piece = x"), /tag/);
  thrown("bad-option", () => addLanguage("io", { "no-piece": "x" }), /catalogue/);
  thrown("bad-option", () => addLanguage("io", "game-over = x\nno-piece = { $square"), /no-piece/);
  thrown("bad-option", () => new Game("english", { lang: "io" }));
});

test("numbers have no separators, and nothing has isolation marks", () => {
  const options = { rules: { repetitions: 1 } };
  const { message } = thrown("bad-option", () => new Game("janggi", options));
  const expected = "a whole number from 2 to 20000";
  assert.equal(message, `The option rules.repetitions must be ${expected}, not 1.`);
});
