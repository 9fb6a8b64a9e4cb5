import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { importPage, LESSONS } from "../support/page-modules.js";

const page = await importPage("page/learn/puzzles/training.ts", "page/learn/progress.ts");
const { afterPuzzle, nextPuzzle } = page;

const FRESH = { level: 1, solved: [], missed: [] };
const PUZZLES = Array.from({ length: 100 }, (_, index) => {
  return { id: `p${index}`, estimatedDifficulty: 1 + Math.floor(index / 10) };
});

/** Serves `count` puzzles to a player who solves those that `solves` says. */
function train(count, solves) {
  const served = [];
  let training = FRESH;
  while (served.length < count) {
    const puzzle = nextPuzzle(PUZZLES, training, served.at(-1));
    training = afterPuzzle(training, puzzle, solves(puzzle, served));
    served.push(puzzle);
  }
  return { served, training };
}

test("a strong player climbs, and sees every puzzle before any comes again", () => {
  const { served } = train(102, () => true);
  assert.deepEqual([served[0].estimatedDifficulty, served[36].estimatedDifficulty], [1, 10]);
  assert.equal(new Set(served.slice(0, 100)).size, 100);
  assert.notEqual(served[100], served[101]);
});

test("a player settles near the hardest puzzles that they can solve", () => {
  const { served } = train(30, ({ estimatedDifficulty }) => estimatedDifficulty <= 4);
  for (const { estimatedDifficulty } of served.slice(15)) {
    assert.ok(estimatedDifficulty >= 3 && estimatedDifficulty <= 5, String(estimatedDifficulty));
  }
});

test("every missed puzzle comes back, but never at once", () => {
  const isMissed = (puzzle, served) => served.length % 3 === 0 && !served.includes(puzzle);
  const { served, training } = train(160, (puzzle, served) => !isMissed(puzzle, served));
  assert.deepEqual([training.solved.length, training.missed], [100, []]);
  assert.ok(served.every((puzzle, index) => puzzle !== served[index - 1]));
});

test("only the first sight of a puzzle moves the level", () => {
  const missed = afterPuzzle({ ...FRESH, level: 5 }, PUZZLES[0], false);
  const solved = afterPuzzle(missed, PUZZLES[0], true);
  assert.deepEqual(solved, { level: 4.5, solved: ["p0"], missed: [] });
  assert.deepEqual(afterPuzzle(solved, PUZZLES[0], false), solved);
});

function useStorage(entries) {
  const items = new Map(Object.entries(entries).map(([key, item]) => [key, JSON.stringify(item)]));
  const localStorage = {
    getItem: (key) => items.get(key),
    setItem: (key, text) => items.set(key, text),
  };
  globalThis.window = { localStorage };
  return () => Object.fromEntries([...items].map(([key, text]) => [key, JSON.parse(text)]));
}

test("the frozen sample of progress is read, and written the same", () => {
  const sample = JSON.parse(
    readFileSync(new URL("../data/page/progress-v1.json", import.meta.url)),
  );
  useStorage(sample);
  const [lessons, training] = [page.lessonsDone(), page.trainingIn("english")];
  assert.deepEqual(training, { level: 6.25, solved: ["first", "second"], missed: ["third"] });
  assert.equal(LESSONS.filter(({ id }) => lessons.includes(id)).length, 3);
  const stored = useStorage({});
  for (const id of [...lessons, ...lessons]) page.finishLesson(id);
  page.saveTraining("english", training);
  assert.deepEqual(stored(), sample);
});

test("damaged progress reads as none", () => {
  for (const value of [null, 7, "text", [7], { level: "9", solved: 3, missed: [null] }]) {
    useStorage({
      "hansu.lessons": { version: 1, value },
      "hansu.puzzles.janggi": { version: 1, value },
    });
    assert.deepEqual([page.lessonsDone(), page.trainingIn("janggi")], [[], FRESH]);
  }
});
