import assert from "node:assert/strict";
import { test } from "node:test";
import { useBoards } from "../support/board.js";

const { show } = useBoards();

const boardName = (page) => page.getByRole("grid").getAttribute("aria-label");

test("a regional tag gives its language, and an unknown one English", async (t) => {
  const page = await show(t, { variant: "janggi", lang: "ko-KR" });
  assert.equal(await boardName(page), "장기 판");
  await page.set({ lang: "fr-CA" });
  assert.equal(await boardName(page), "Janggi board");
});

test("a board that is already shown takes a language that the host adds", async (t) => {
  const page = await show(t, { variant: "english", lang: "de-AT" });
  const catalogue = [
    "board-name = Brett für { $game }",
    "board-moved = { $piece } von { $from } nach { $to }",
    "side-black = Schwarz",
    "no-piece = Auf { $square } steht nichts.",
  ].join("\n");
  await page.evaluate((text) => addLanguage("de", text), catalogue);
  assert.equal(await boardName(page), "Brett für English draughts");
  await page.evaluate(() => board.submit("15-19"));
  assert.equal((await page.fired("refusal"))[0].message, "Auf 15 steht nichts.");
  await page.squares("11", "15");
  assert.match(await page.said(), /Schwarz man von 11 nach 15$/);
});

test("a refusal names Janggi's points as the board marks them, in any language", async (t) => {
  const page = await show(t, { variant: "janggi" });
  await page.evaluate(() => addLanguage("de", "no-piece = Auf { $square } steht nichts."));
  for (const lang of ["en", "ko", "de"]) {
    for (const [coordinates, name] of Object.entries({ auto: /\b61\b/, algebraic: /\ba5\b/ })) {
      await page.set({ lang, coordinates });
      await page.evaluate(() => board.submit({ from: "a5", to: "a6" }));
      assert.match((await page.fired("refusal")).at(-1).message, name, `${lang} ${coordinates}`);
    }
  }
});
