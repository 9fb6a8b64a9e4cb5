import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readGames, writeGames } from "../../dist/index.js";
import { content, needsSamples, SAMPLES } from "../support/records.js";

function* samples(folder) {
  const read = (name) => readFileSync(new URL(`${folder}/${name}`, SAMPLES));
  for (const expected of JSON.parse(read("expected.json"))) {
    // The list of right answers calls every variant that it has no figures for unsupported.
    const italian = expected.note?.startsWith("Italian draughts") && {
      variant: "italian",
      replayable: expected.games,
    };
    yield { expected: { ...expected, ...italian }, bytes: read(expected.file) };
  }
}

function survives(games, format, options) {
  const again = readGames(writeGames(games, format, options));
  assert.deepEqual([again.errors, again.warnings], [[], []]);
  assert.deepEqual(again.games.map(content), games.map(content));
}

test("real PDN files give their games, without being told the variant", needsSamples, () => {
  for (const { expected, bytes } of samples("pdn")) {
    const { file, variant, replayable, notReplayable = [], plies } = expected;
    const { games, errors } = readGames(bytes);
    if (variant === "unsupported") {
      assert.deepEqual([games.length, errors.length], [0, expected.games], file);
      continue;
    }
    assert.ok(games.length >= (replayable ?? expected.games), file);
    assert.deepEqual([...new Set(games.map((game) => game.variant))], [variant], file);
    assert.deepEqual(readGames(bytes, { variant }).games.map(content), games.map(content), file);
    survives(games, "pdn");
    if (plies === undefined) continue;
    const numbered = [...games];
    for (const { game } of errors) numbered.splice(game - 1, 0, null);
    const counted = numbered.filter((_, index) => !notReplayable.includes(index + 1));
    assert.equal(counted.flatMap((record) => record.game().history).length, plies, file);
  }
});

test("real GIB files give their plies and last positions", needsSamples, () => {
  for (const { expected, bytes } of samples("gib")) {
    const { games, errors, warnings } = readGames(bytes);
    const ends = games.map((record) => record.game());
    assert.deepEqual([errors, warnings], [[], []], expected.file);
    assert.deepEqual(
      ends.map(({ history, fen }) => ({ plies: history.length, fen: fen.split(" ", 2).join(" ") })),
      expected.games.map(({ plies, fen }) => ({ plies, fen })),
    );
    survives(games, "gib", { encoding: "cp949" });
  }
});
