// The numbering and the order that the element's and the page's move lists share.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, readGames } from "../../dist/index.js";
import { importPage } from "../support/page-modules.js";

const { listRecord, numberedMoves } = await importPage("shared/move-list.ts");

function textOf(items) {
  const parts = items.map((item) => {
    if (item.type === "comment") return `{${item.text}}`;
    if (item.type === "variation") return `(${textOf(item.items)})`;
    return item.label + item.move.id;
  });
  return parts.join(" ");
}

function listed(text, options) {
  const [{ root }] = readGames(text, options).games;
  return textOf(listRecord(root, root.game()));
}

test("a round's number is repeated only after a comment or a variation", () => {
  assert.equal(
    listed("{Start} 11-15 23-19 8-11 (9-14 {Other} 22-17) 22-17 4-8 {Here} 17-13", {
      variant: "english",
    }),
    "{Start} 1.11-15 23-19 2.8-11 (2.9-14 {Other} 2…22-17) 2…22-17 3.4-8 {Here} 3…17-13",
  );
});

test("a record may start with the second side", () => {
  const options = { variant: "english", fen: "W:W22,32:B1,11" };
  assert.equal(listed("22-17 11-15 17-13", options), "1…22-17 2.11-15 17-13");
});

test("Janggi numbers every ply, in rounds of two", () => {
  const game = new Game("janggi");
  for (const move of ["a4b4", "a7b7", "b1c3"]) game.play(move);
  assert.deepEqual(
    numberedMoves(game).map(({ label, startsRound }) => [label, startsRound]),
    [
      ["1.", true],
      ["2.", false],
      ["3.", true],
    ],
  );
});

test("a round in which a side has no turn still has one number", () => {
  const history = [..."ACEAEAE"].map((side) => ({ side }));
  const numbered = numberedMoves({ variant: "chinese-checkers", sides: [..."ACE"], history });
  assert.equal(numbered.map(({ number }) => number).join(""), "1112233");
});
