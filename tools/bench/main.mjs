import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { progressBar, readArguments, wholeNumber } from "../build/command-line.mjs";
import { buildScalarLibrary } from "../build/library.mjs";
import { BuildError } from "../build/system.mjs";
import { median } from "../match/report.mjs";
import { ROWS, SCALAR } from "./rows.mjs";

/** @typedef {import("./rows.mjs").Row} Row */

const USAGE = `Usage: ./build.sh bench [FILTER...] [--rounds N]

Measures the rows whose names hold any filter, or all of them, and prints a Markdown table.
Each figure is the median of 3 rounds, or of --rounds. The rows:
${ROWS.map(({ name }) => `  ${name}`).join("\n")}`;

/**
 * Reads the command line, and returns what runs the benchmark once dist/ is built.
 * @param {string[]} args
 */
export function benchCommand(args) {
  const { values, words } = readArguments(args, ["rounds"], USAGE);
  const rounds = wholeNumber("--rounds", values.rounds ?? "3");
  /** @type {(row: Row, word: string) => boolean} */
  const fits = ({ name }, word) => name.toLowerCase().includes(word.toLowerCase());
  const idle = words.find((word) => !ROWS.some((row) => fits(row, word)));
  if (idle) throw new BuildError(`no row's name holds "${idle}"\n${USAGE}`);
  const rows = ROWS.filter((row) => words.length === 0 || words.some((word) => fits(row, word)));
  return () => bench(rows, rounds);
}

/** @type {(rows: Row[], rounds: number) => Promise<void>} */
async function bench(rows, rounds) {
  if (rows.some(({ beside }) => beside?.includes(SCALAR))) await buildScalarLibrary(SCALAR);
  const keys = new Set(rows.flatMap(keysOf));
  const samples = new Map([...keys].map((key) => [key, /** @type {number[]} */ ([])]));
  const progress = progressBar(rounds * keys.size);
  // Ours and theirs take turns, so that a change in the machine's speed touches both.
  for (let round = 0; round < rounds; round++) {
    for (const [key, figures] of samples) {
      figures.push(figures.includes(NaN) ? NaN : measure(key));
      progress();
    }
  }

  console.log("| | Hansu | Beside | Ratio | Target | Met |\n|---|--:|---|--:|---|---|");
  for (const row of rows) {
    const figures = keysOf(row).map((key) => samples.get(key) ?? []);
    console.log(
      `| ${cells(
        row,
        figures.map((all) => (all.includes(NaN) ? NaN : median(all))),
      ).join(" | ")} |`,
    );
  }
  console.log(
    `\nCounts are per CPU-second; the median of ${rounds}. Node ${process.version}, ${cpus()[0]?.model}.`,
  );
  if ([...samples.values()].flat().includes(NaN)) throw new BuildError("a measurement failed");
}

/** @param {Row} row */
function keysOf({ ours, beside }) {
  return (beside ? [ours, beside.slice(1)] : [ours]).map((call) => JSON.stringify(call));
}

/** @param {string} key */
function measure(key) {
  const script = fileURLToPath(new URL("measure.mjs", import.meta.url));
  const { status, stdout } = spawnSync(process.execPath, [script, key], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  return status === 0 ? Number(stdout.trim().split("\n").at(-1)) : NaN;
}

/** @type {(row: Row, figures: number[]) => string[]} */
function cells({ name, beside, ratio, least, most, unit }, [ours = NaN, theirs = NaN]) {
  const [target, met] = ratio
    ? [`${ratio}x`, ours / theirs >= ratio]
    : least
      ? [show(least, unit), ours >= least]
      : most
        ? [`at most ${show(most, unit)}`, ours <= most]
        : [""];
  return [
    name,
    show(ours, unit),
    beside ? `${beside[0]}: ${show(theirs, unit)}` : "",
    beside && ours / theirs ? `${Number((ours / theirs).toPrecision(3))}x` : "",
    target,
    target && (met ? "yes" : "**no**"),
  ];
}

/** @type {(figure: number, unit?: string) => string} */
function show(figure, unit) {
  if (Number.isNaN(figure)) return "failed";
  const [scale, suffix] = unit ? [1, unit] : figure >= 1e6 ? [1e6, "M/s"] : [1e3, "k/s"];
  return `${Number((figure / scale).toPrecision(3))} ${suffix}`;
}
