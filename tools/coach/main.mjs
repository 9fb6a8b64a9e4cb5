// Measures how many of the coach's mistakes and hints come with a reason. docs/coach.md has the figures.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { progressBar, readArguments, wholeNumber } from "../build/command-line.mjs";
import { write } from "../build/system.mjs";
import { importLibrary } from "../peers/hansu.mjs";
import { picker, playRandomly } from "../peers/random.mjs";

/**
 * @typedef {import("../../www/lib/index.ts").GameRecord} GameRecord
 * @typedef {import("../../www/lib/types.ts").Reasons} Reasons
 * @typedef {{ name: string, record: GameRecord }} Sample
 */

const USAGE = `Usage: ./build.sh coach [FILE|FOLDER...] [--games 8] [--nodes 200000] [--lang en] [--out FILE]

Reviews seeded games between beginners, and decided games from the PDN and GIB files given, and asks
for a hint at every fifth ply. It prints the shares that got a reason, as a Markdown table.
--games is for each of the four sets. --out writes every position with its sentence, as JSON lines.`;

const HINT_EVERY = 5;
/** Shorter records are problems or openings. */
const LEAST_PLIES = 40;
const MOST_BEGINNER_PLIES = 90;
const BEGINNERS = /** @type {const} */ ({
  draughts: ["english", "international", "russian", "turkish"],
  janggi: ["janggi", "janggi", "janggi", "eopgi-1"],
});
/** These name something won, lost or threatened. The others are about the position. */
const TACTICS =
  "material mate shot fork pin hanging threat exchange crowning zugzwang points repetition";

/**
 * Reads the command line, and returns what measures once dist/ is built.
 * @param {string[]} args
 */
export function coachCommand(args) {
  const { values, words } = readArguments(args, ["games", "nodes", "lang", "out"], USAGE);
  const games = wholeNumber("--games", values.games ?? "8");
  const nodes = wholeNumber("--nodes", values.nodes ?? "200000");
  return async () => {
    (await importLibrary()).setWorkers(availableParallelism());
    const sets = [...(await filedGames(words, games)), ...(await beginnerGames(games))];
    const progress = progressBar(sets.flatMap(([, samples]) => samples).length);
    const rows = [];
    const lines = [];
    for (const [set, samples] of sets) {
      const results = [];
      for (const sample of samples) {
        results.push(await coach(sample, nodes, values.lang ?? "en"));
        progress(sample.name);
      }
      rows.push(`| ${set} | ${cells(results).join(" | ")} |`);
      lines.push(...results.flatMap(({ log }) => log.map((entry) => ({ set, ...entry }))));
    }
    if (values.out) write(values.out, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
    console.log(
      "| Games | Mistakes and blunders with a reason | With a tactical one | Hints with a reason | With a tactical one | Turning point named |",
    );
    console.log(["|---|--:|--:|--:|--:|--:|", ...rows].join("\n"));
  };
}

/**
 * For each family, a seeded choice among the files' decided games.
 * @type {(paths: string[], count: number) => Promise<[string, Sample[]][]>}
 */
async function filedGames(paths, count) {
  const { readGames, variants } = await importLibrary();
  const inFolder = (/** @type {string} */ folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => /\.(pdn|gib)$/i.test(name))
      .map((name) => join(folder, name));
  const files = paths.flatMap((path) => (statSync(path).isDirectory() ? inFolder(path) : path));
  const decided = files.sort().flatMap((file) =>
    readGames(readFileSync(file))
      .games.map((record, index) => ({ name: `${file} ${index + 1}`, record }))
      .filter(({ record }) => /^(0-[12]|[12]-0)$/.test(record.result))
      .filter(({ record }) => record.mainLine().length >= LEAST_PLIES),
  );
  return Object.keys(BEGINNERS).flatMap((family) => {
    const ids = variants.filter((variant) => variant.family === family).map(({ id }) => id);
    const left = new Set(decided.filter(({ record }) => ids.includes(record.variant)));
    const pick = picker(family);
    const samples = Array.from({ length: Math.min(count, left.size) }, () => {
      const sample = pick([...left]);
      left.delete(sample);
      return sample;
    });
    return samples.length > 0 ? [[`Files, ${family}`, samples]] : [];
  });
}

/**
 * Games of level 2 against level 3, after two random moves.
 * @type {(count: number) => Promise<[string, Sample[]][]>}
 */
async function beginnerGames(count) {
  const { Game } = await importLibrary();
  /** @type {[string, Sample[]][]} */
  const sets = [];
  for (const [family, variants] of Object.entries(BEGINNERS)) {
    const samples = [];
    for (let seed = 0; seed < count; seed++) {
      const variant = variants[seed % variants.length] ?? variants[0];
      const game = playRandomly(new Game(variant), 2, picker(seed));
      for (let ply = 2; ply < MOST_BEGINNER_PLIES && !game.outcome; ply++) {
        game.play(
          (await game.suggest({ level: 2 + ((ply + seed) % 2), seed: seed * 1000 + ply })).move,
        );
      }
      samples.push({ name: `${variant} ${seed}`, record: game.toRecord() });
    }
    sets.push([`Beginners, ${family}`, samples]);
  }
  return sets;
}

/**
 * @param {Sample} sample
 * @param {number} nodes
 * @param {string} lang
 */
async function coach({ name, record }, nodes, lang) {
  const { turningPoint } = await importLibrary();
  const game = record.game();
  game.lang = lang;
  const reviews = await game.review({ nodes });
  const faults = reviews.filter(({ grade }) => grade === "mistake" || grade === "blunder");
  const asked = reviews.filter(({ ply, forced }) => (ply + 1) % HINT_EVERY === 0 && !forced);
  const hints = await Promise.all(
    asked.map(async ({ ply }) => ({ ply, ...(await game.at(ply).suggest({ nodes })) })),
  );
  const turn = turningPoint(record, reviews);
  const ids = (/** @type {readonly { id: string }[]} */ moves) =>
    moves.map(({ id }) => id).join(" ");
  const log = [...faults, ...hints].map((found) => ({
    game: name,
    variant: game.variant,
    fen: game.at(found.ply).fen,
    ply: found.ply,
    start: game.startFen,
    before: ids(game.history.slice(0, found.ply)),
    grade: "grade" in found ? found.grade : "hint",
    isTurn: found === turn,
    score: found.score,
    line: ids(found.line),
    ...("bestLine" in found && { bestScore: found.bestScore, bestLine: ids(found.bestLine) }),
    themes: found.themes,
    message: found.message,
  }));
  return { faults, hints, turn, isDecided: /^(0-[12]|[12]-0)$/.test(record.result), log };
}

/** @param {Awaited<ReturnType<typeof coach>>[]} results */
function cells(results) {
  const percent = (/** @type {unknown[]} */ some, /** @type {unknown[]} */ all) =>
    all.length > 0 ? `${Math.round((100 * some.length) / all.length)}%` : "–";
  const shares = (/** @type {Reasons[]} */ all) => {
    const named = all.filter(({ themes }) => themes.length > 0);
    const tactical = all.filter(({ themes }) =>
      themes.some((theme) => TACTICS.split(" ").includes(theme)),
    );
    return [`${percent(named, all)} of ${all.length}`, percent(tactical, all)];
  };
  const decided = results.filter(({ isDecided }) => isDecided);
  return [
    ...shares(results.flatMap(({ faults }) => faults)),
    ...shares(results.flatMap(({ hints }) => hints)),
    `${decided.filter(({ turn }) => turn).length} of ${decided.length}`,
  ];
}
