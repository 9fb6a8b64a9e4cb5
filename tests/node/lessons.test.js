import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, variants } from "../../dist/index.js";
import { FAMILIES, importPage, LESSONS, lessonsOf, textsIn } from "../support/page-modules.js";

const { Exercise } = await importPage("page/learn/exercise.ts");
const inEnglish = textsIn("en");
const inKorean = textsIn("ko");

/** Half a man: less than a lesson's best move gains, and more than equal moves differ by. */
const MARGIN = 50;

/** Plays as a learner who follows every hint, and the board's replies. */
function playThrough(exercise) {
  for (let plies = 0; exercise.standing.kind !== "done"; plies++) {
    const { kind, move } = exercise.standing;
    assert.ok(plies < 30 && (kind === "asking" || kind === "replying"), kind);
    exercise.game.play(move ?? exercise.hint);
  }
}

function playLine(exercise, line) {
  for (const move of line.split(" ")) exercise.game.play(move);
  return exercise;
}

/** The engine's line for each legal move, best first. */
async function ranked(game) {
  return (await game.suggest({ nodes: 150_000, lines: game.legalMoves().length })).lines;
}

/** Each position in which the learner chooses, with the moves that the step accepts there. */
function* choices(fresh) {
  const seen = new Set();
  for (const line of fresh().step.lines) {
    const exercise = fresh();
    const { game } = exercise;
    for (const move of line.split(" ")) {
      if (game.turn === exercise.side && !seen.has(game.fen)) {
        seen.add(game.fen);
        const accepted = game.legalMoves().filter((move) => {
          game.play(move);
          const isAccepted = exercise.standing.kind !== "astray" && !exercise.isOnPitfall;
          game.undo();
          return isAccepted;
        });
        yield { game, accepted: accepted.map(({ id }) => id) };
      }
      game.play(move);
    }
  }
}

async function checkClaim(fresh) {
  const { claim, isGuided } = fresh().step;
  for (const { game, accepted } of choices(fresh)) {
    if (game.legalMoves().length === 1) continue;
    const lines = await ranked(game);
    const [best] = lines;
    for (const { move, score, mate } of lines) {
      const where = `${move.id} in ${game.fen} scores ${score}, and ${best.move.id} ${best.score}`;
      if (claim === "wins" && accepted.includes(move.id)) assert.ok(mate > 0, where);
      else if (claim === "wins") assert.ok(isGuided || mate !== best.mate, where);
      else assert.equal(score > best.score - MARGIN, accepted.includes(move.id), where);
    }
  }
}

async function checkPitfalls(fresh) {
  const { step, game } = fresh();
  const lines = await ranked(game);
  const scoreOf = (line) => {
    const { id } = game.validate(line.split(" ")[0]).move;
    return lines.find(({ move }) => move.id === id).score;
  };
  for (const { line, message } of step.pitfalls) {
    assert.deepEqual(playLine(fresh(), line).standing, { kind: "refuted", message });
    assert.ok(scoreOf(line) < scoreOf(step.lines[0]) - MARGIN, `${line} is no worse`);
  }
}

/** The board's side puts up a real defence. Where it is lost by force, any will do. */
async function checkReplies(fresh) {
  for (const line of fresh().step.lines ?? []) {
    const { game, side } = fresh();
    for (const text of line.split(" ")) {
      const lines = game.turn === side ? [] : await ranked(game);
      const { id } = game.play(text);
      if (lines.length < 2 || lines[0].mate < 0) continue;
      const { score } = lines.find(({ move }) => move.id === id);
      assert.ok(
        score > lines[0].score - 3 * MARGIN,
        `${lines[0].move.id} is far better than ${id}`,
      );
    }
  }
}

async function checkStep(fresh) {
  const { step, game, side } = fresh();
  for (const [from, to, reason] of step.barred ?? []) {
    assert.equal(game.validate({ from, to }).reason, reason, `${from} to ${to}`);
  }
  const hinted = fresh();
  playThrough(hinted);
  if (step.tour) assert.equal(hinted.movesMade, step.tour.fewest);
  for (const line of step.lines ?? []) assert.equal(playLine(fresh(), line).standing.kind, "done");
  if (!step.isGuided && !step.side) await checkReplies(fresh);
  if (step.pitfalls) await checkPitfalls(fresh);
  if (step.claim === "wins" || step.claim === "best") await checkClaim(fresh);
  else if (step.claim === "check") assert.ok(hinted.game.at(1).inCheck);
  else if (step.claim) {
    assert.deepEqual(
      [hinted.game.outcome?.reason, hinted.game.outcome?.winner],
      [step.claim, side],
    );
    for (const { game, accepted } of choices(fresh)) {
      const winning = game
        .legalMoves()
        .filter((move) => game.validate(move).outcome?.winner === side);
      assert.deepEqual(
        winning.map(({ id }) => id),
        accepted,
      );
    }
  }
}

for (const lesson of LESSONS) {
  for (const variant of lesson.playedAs ? [lesson.playedAs] : lesson.variants) {
    for (const index of lesson.steps.keys()) {
      test(`${variant}: ${lesson.id}, step ${index + 1}, plays through and is true`, () =>
        checkStep(() => new Exercise(lesson, index, variant)));
    }
  }
}

test("every game has a lesson on its moves, and draughts one on each theme", () => {
  for (const { id } of variants)
    assert.ok(
      lessonsOf(id).some(({ isStrategy }) => !isStrategy),
      id,
    );
  assert.deepEqual(
    LESSONS.filter(({ isStrategy }) => isStrategy)
      .map(({ id }) => id)
      .sort(),
    ["back-rank", "centre", "crowning", "edge", "shot", "support", "trap", "zugzwang"],
  );
  assert.equal(new Set(LESSONS.map(({ id }) => id)).size, LESSONS.length);
});

function assertInBothLanguages(id) {
  assert.match(inEnglish(id), /^[^가-힣]+$/);
  assert.match(inKorean(id), /[가-힣]/);
}

test("every text is in English and in Korean", () => {
  for (const { message, steps } of LESSONS) {
    const ofSteps = steps.flatMap(({ message, pitfalls = [] }) => {
      return [
        message,
        `${message}.task`,
        `${message}.done`,
        ...pitfalls.map(({ message }) => message),
      ];
    });
    for (const id of [message, `${message}.summary`, ...ofSteps]) assertInBothLanguages(id);
  }
});

for (const { id, family } of variants) {
  test(`${id} has a card, and a rules page whose examples can be played`, async () => {
    const { showcase } = FAMILIES[family].cards[id] ?? {};
    assertInBothLanguages(`blurbs-${id}`);
    assert.equal(new Game(id, showcase).outcome, null);

    const { RULES_PAGES } = await FAMILIES[family].loadRules();
    assert.ok(RULES_PAGES[id].length > 0);
    for (const { title, paragraphs, example: { show, ...options } = {} } of RULES_PAGES[id]) {
      for (const message of [title, ...paragraphs]) assertInBothLanguages(message);
      const game = new Game(id, options);
      assert.ok(
        show?.move ? game.validate(show.move).legal : game.legalMoves(show?.from).length > 0,
        title,
      );
    }
  });
}

test("a tour takes any route, but no other piece, no pass and no check", () => {
  const fresh = () => new Exercise(lessonsOf("janggi")[0], 0, "janggi");
  assert.equal(playLine(fresh(), "b3h3 pass h3h4 pass h4h7 pass h7b7").standing.kind, "done");
  for (const move of ["e2e1", "pass", "b3b7 pass b7b9"]) {
    assert.equal(playLine(fresh(), move).standing.kind, "astray", move);
  }
});

test("a soldier that has walked past a target gets no hint", () => {
  const exercise = new Exercise(lessonsOf("janggi")[0], 5, "janggi");
  assert.equal(playLine(exercise, "c4c5 pass").hint, undefined);
});

test("the points that the lesson on passing quotes are the library's", () => {
  const lesson = lessonsOf("janggi").at(-1);
  const { game, step } = new Exercise(lesson, lesson.steps.length - 1, "janggi");
  for (const text of [inEnglish, inKorean].map((textOf) => textOf(`${step.message}.done`)))
    assert.match(text, new RegExp(`${game.points.cho} .+ ${game.points.han}`));
});

test("a step accepts every way to make its last capture, by a whole stack or by one member", () => {
  for (const lesson of LESSONS.filter(({ variants }) => variants[0].startsWith("eopgi"))) {
    for (const [index, { lines = [], message }] of lesson.steps.entries()) {
      // These tasks say which pieces must move.
      if (/alone|together|whole|only|leave|unstack|split/i.test(inEnglish(`${message}.task`)))
        continue;
      for (const line of lines) {
        const exercise = playLine(new Exercise(lesson, index, lesson.variants[0]), line);
        const { from, to, captures } = exercise.game.undo();
        for (const twin of exercise.game.legalMoves(from)) {
          if (twin.to !== to || captures.length === 0) continue;
          exercise.game.play(twin);
          assert.equal(exercise.standing.kind, "done", `${lesson.id}/${index + 1}: ${twin.id}`);
          exercise.game.undo();
        }
      }
    }
  }
});

test("in the lessons on tactics, every wrong first move is answered", async () => {
  for (const lesson of LESSONS.filter(({ id }) => id === "shot" || id === "zugzwang")) {
    for (const index of lesson.steps.keys()) {
      for (const move of new Exercise(lesson, index, "english").game.legalMoves()) {
        const exercise = playLine(new Exercise(lesson, index, "english"), move.id);
        if (exercise.standing.kind !== "astray") continue;
        assert.ok(exercise.playsOutStrayMoves);
        await exercise.refute();
        while (exercise.standing.kind === "replying") exercise.game.play(exercise.standing.move);
        assert.equal(exercise.standing.kind, "refuted");
        assert.ok(exercise.game.history.length > 1);
      }
    }
  }
});
