import { join, resolve } from "node:path";
import { progressBar, readArguments, wholeNumber } from "../build/command-line.mjs";
import { BuildError, digest, root, write } from "../build/system.mjs";
import { buildDigest, loadCopy } from "./builds.mjs";
import { openJournal } from "./journal.mjs";
import { openings } from "./openings.mjs";
import { play } from "./play.mjs";
import { KINDS, kindOf, readSpec } from "./players.mjs";
import { details, lengths, standing } from "./report.mjs";

const USAGE = `Usage: ./build.sh match VARIANT PLAYER [OPPONENT] [OPTIONS]

Each opening is played from both sides. With no opponent, the player takes every seat.
The same command again continues a match that was stopped.

  --games N      200 by default
  --time MS      A move; 100 by default, but a player with a level is left to that level
  --nodes N      A move, in place of a time
  --depth N      A move, in place of a time
  --players N    Chinese Checkers: 2, 3, 4 or 6. 3D checkers: 2, 3 or 4
  --rules JSON   Rule options, such as '{"preset":"tournament"}'
  --seed N       Picks the openings; 1 by default
  --jobs N       Games at once; 1 by default
  --out FILE     Where the games are saved; in .cache/matches by default

A player is a name, with options after commas: hansu,level=3 or hansu,dist=../old,nodes=5000
${Object.entries(KINDS)
  .map(
    ([name, { about, options }]) =>
      `  ${name.padEnd(15)}${about}${options.length > 0 ? ` [${options.join(", ")}]` : ""}`,
  )
  .join("\n")}`;

const NUMBERS = ["games", "time", "nodes", "depth", "players", "seed", "jobs"];

/**
 * Reads the command line, and returns what runs the match once dist/ is built.
 * @param {string[]} args
 */
export function matchCommand(args) {
  const { values, words } = readArguments(args, [...NUMBERS, "rules", "out"], USAGE);
  const [variantName, ...names] = words;
  if (!variantName || names.length < 1 || names.length > 2) {
    throw new BuildError(`a match needs a variant and one or two players\n${USAGE}`);
  }
  const given = NUMBERS.flatMap((name) =>
    values[name] === undefined ? [] : [[name, wholeNumber(`--${name}`, values[name])]],
  );
  const { games = 200, seed = 1, jobs = 1, players, ...limits } = Object.fromEntries(given);
  const variant = /** @type {import("../peers/hansu.mjs").VariantId} */ (variantName);
  const specs = names.map((name) => readSpec(name, variant, limits));
  const rules = { ...readRules(values.rules), ...(players && { players }) };
  if (
    rules.players > 2 &&
    (specs.length > 1 || ["greedy", "captures"].includes(specs[0]?.kind ?? ""))
  ) {
    throw new BuildError(
      "with more than two seats, name one player, hansu or random, to take them all",
    );
  }
  return () => runMatch({ variant, rules, seed, specs }, { names, games, jobs, out: values.out });
}

function readRules(text = "{}") {
  try {
    return JSON.parse(text);
  } catch {
    throw new BuildError(`--rules must be JSON, not ${text}`);
  }
}

/**
 * @param {Parameters<typeof openings>[1] & { specs: import("./player.mjs").Spec[] }} match
 * @param {{ names: string[], games: number, jobs: number, out?: string }} run
 */
async function runMatch(match, { names, games, jobs, out }) {
  // Exiting, rather than dying, removes the copies of the builds.
  process.once("SIGINT", () => process.exit(130));
  const { variant, rules, specs } = match;
  const ours = specs.filter(({ kind }) => kind === "hansu");
  const referee = await loadCopy(ours[0]?.dist);
  const sample = new referee.Game(variant, { rules });
  const settings = { ...match, builds: ours.map(({ dist }) => buildDigest(dist)) };
  const name = `${variant}-${digest([JSON.stringify(settings)])}.jsonl`;
  const path = out ? resolve(out) : join(root, ".cache/matches", name);
  const journal = openJournal(path, settings);

  const results = () =>
    journal.results.filter(({ index }) => index < games).sort((a, b) => a.index - b.index);
  const summary = specs.length === 2 ? standing : lengths;
  const played = new Set(results().map(({ index }) => index));
  const waiting = Array.from({ length: games }, (_, index) => index).filter(
    (index) => !played.has(index),
  );
  const starts = await openings(
    referee,
    match,
    waiting.length > 0 ? Math.ceil(games / specs.length) : 0,
  );
  const progress = progressBar(games, played.size);

  async function lane() {
    const players = [];
    try {
      for (const spec of specs) players.push(await kindOf(spec.kind).start(spec, sample));
      for (let index = waiting.shift(); index !== undefined; index = waiting.shift()) {
        const game = (starts[Math.floor(index / specs.length)] ?? sample).clone();
        journal.add(await play(game, players, { index, seed: match.seed }));
        progress(summary(results()));
      }
    } finally {
      waiting.length = 0;
      for (const player of players) player.close?.();
    }
  }
  await Promise.all(Array.from({ length: Math.min(jobs, waiting.length) }, lane));

  const title = specs.map(describe).join(" against ");
  console.log(`${variant}, ${games} games: ${title}`);
  console.log([summary(results()), ...details(results(), names)].join("\n"));
  console.log(`Saved in ${path} and ${await writeRecords(path, results(), title)}`);
}

/**
 * Writes the games beside the match's file, in the format that their players' programs open.
 * @param {string} path
 * @param {import("./play.mjs").Result[]} results
 * @param {string} title
 */
async function writeRecords(path, results, title) {
  const { Game, variants, writeGames } = await loadCopy();
  const records = results.map(({ game, index, side }) => {
    const record = Game.fromJSON(game).toRecord();
    Object.assign(record.tags, { Event: `${title}, the first as ${side}`, Round: `${index + 1}` });
    return record;
  });
  const family = variants.find(({ id }) => id === records[0]?.variant)?.family;
  const format = family === "draughts" ? "pdn" : family === "janggi" ? "gib" : "json";
  const file = `${path.replace(/\.jsonl$/, "")}.games.${format}`;
  write(file, writeGames(records, format));
  return file;
}

/** @param {import("./player.mjs").Spec} spec */
function describe({ kind, ...options }) {
  return [kind, ...Object.entries(options).map((pair) => pair.join("="))].join(",");
}
