import assert from "node:assert/strict";
import { test } from "node:test";
import { GameRecord, writeGames } from "../../dist/index.js";
import { useBrowser } from "../support/browser.js";

const browser = useBrowser();

test("a browser writes the same CP949 as Node, and its own decoder agrees", async (t) => {
  const syllables = Array.from({ length: 11172 }, (_, index) => 0xac00 + index);
  const comment = `${String.fromCharCode(...syllables)}楚漢車包馬象士卒兵將€`;
  const page = await browser.open(t, "index.js");
  const seen = await page.evaluate(async (comment) => {
    const { GameRecord, readGames, writeGames } = await import(location.href);
    const record = new GameRecord("janggi");
    record.root.comment = comment;
    const bytes = writeGames([record], "gib", { encoding: "cp949" });
    const large = readGames("1. 32-28 19-23 *\n".repeat(15_000));
    return {
      bytes: [...bytes],
      decoded: new TextDecoder("euc-kr").decode(bytes).includes(comment),
      read: readGames(bytes).games[0].root.comment === comment,
      games: large.games.length,
    };
  }, comment);
  const record = new GameRecord("janggi");
  record.root.comment = comment;
  const bytes = [...writeGames([record], "gib", { encoding: "cp949" })];
  assert.deepEqual(seen, { bytes, decoded: true, read: true, games: 15_000 });
});
