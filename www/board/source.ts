/** Makes the game that the attributes describe. */

import { HansuError } from "../lib/error.ts";
import { readFen } from "../lib/fen.ts";
import { Game, type GameRecord } from "../lib/game.ts";
import { message } from "../lib/messages.ts";
import { readText } from "../lib/record/read-text.ts";
import type { ReadOptions } from "../lib/record/types.ts";
import type { Diagram, RuleOptions } from "../lib/types.ts";
import { type Attribute, BadAttribute, DEFAULTS, variantOf, wholeNumber } from "./attributes.ts";
import { formatFor, langOf } from "./text.ts";

export interface Source {
  readonly game: Game;
  readonly record?: GameRecord;
  /** What a view shows and the editor starts with, if that is not the game's position. */
  readonly diagram?: Diagram;
}

/** The games of a file, in its order. One that could not be read is the text that says why. */
export type RecordFile = readonly (GameRecord | string)[];

/** Runs `make`, and reports what the library throws as a fault in that attribute. */
export function forAttribute<T>(attribute: Attribute, make: () => T): T {
  try {
    return make();
  } catch (error) {
    throw error instanceof HansuError
      ? new BadAttribute(attribute, error.message, error.code)
      : error;
  }
}

/** Throws if the text is not a JSON object. The library checks what is in it. */
export function rulesOf(element: Element): RuleOptions {
  try {
    const rules = JSON.parse(element.getAttribute("rules")?.trim() || "{}");
    if (rules?.constructor === Object) return rules;
  } catch {}
  throw new BadAttribute("rules", formatFor(element, message("board-not-json")));
}

/** The games of the `record` attribute, if there is one. */
export function fileOf(element: Element): RecordFile | undefined {
  const text = element.getAttribute("record");
  if (!text?.trim()) return undefined;
  const variant = variantOf(element);
  const lang = langOf(element);
  const read = () => readText(text, { lang, variant, ...startOfList(element, text) });
  const { games, errors } = forAttribute("record", read);
  const file: (GameRecord | string)[] = games;
  for (const { game, line, column, message } of errors) {
    if (typeof file[game - 1] !== "string")
      file.splice(game - 1, 0, `${line}:${column} ${message}`);
  }
  return file;
}

/** Which of a file's games is to be shown, from 1. */
export const gameIndexOf = (element: Element): number => wholeNumber(element, "game-index", 1) ?? 1;

function recordOf(element: Element, file: RecordFile): GameRecord {
  const entry = file[gameIndexOf(element) - 1];
  if (typeof entry === "object") return entry;
  const count = file.length;
  if (entry || count === 0) {
    throw new BadAttribute(
      "record",
      entry ?? formatFor(element, message("board-no-game")),
      "bad-record",
    );
  }
  throw new BadAttribute("game-index", formatFor(element, message("board-last-game", { count })));
}

/** A record with tags, or in JSON, brings its own start. A list of moves takes the attributes'. */
function startOfList(element: Element, text: string): ReadOptions {
  const fen = element.getAttribute("fen")?.trim() || undefined;
  const isList = !/\[\s*[^\s%"]+\s*"|^\s*\[?\s*\{\s*"/.test(text);
  if (!isList || (!fen && !element.getAttribute("rules")?.trim())) return {};
  // Where the variant is known, a fault in `fen` or `rules` is reported as theirs.
  if (variantOf(element)) startOf(element, false);
  return { fen, rules: { adjudicate: true, ...rulesOf(element) } };
}

export function load(element: Element, file: RecordFile | undefined, editing: boolean): Source {
  const record = file && recordOf(element, file);
  if (record) return { record, game: forAttribute("record", () => record.game()) };
  return startOf(element, editing);
}

/** The editor also takes an impossible `fen`. */
function startOf(element: Element, editing: boolean): Source {
  const variant = variantOf(element) ?? DEFAULTS.variant.id;
  const options = { rules: rulesOf(element), lang: langOf(element) };
  const game = forAttribute("rules", () => new Game(variant, options));
  const name = element.getAttribute("diagram")?.trim() ? "diagram" : "fen";
  const fen = element.getAttribute(name)?.trim();
  if (!fen) return { game };
  if (editing || name === "diagram")
    return { game, diagram: forAttribute(name, () => readFen(variant, fen, options.rules)) };
  return { game: forAttribute("fen", () => new Game(variant, { ...options, fen })) };
}
