/** Makes the game that the attributes describe. */

import { HansuError } from "../lib/error.ts";
import { readFen } from "../lib/fen.ts";
import { Game, type GameRecord } from "../lib/game.ts";
import { message } from "../lib/messages.ts";
import { readText } from "../lib/record/read-text.ts";
import type { ReadOptions } from "../lib/record/types.ts";
import type { Diagram, RuleOptions } from "../lib/types.ts";
import { type Attribute, BadAttribute, DEFAULTS, variantOf } from "./attributes.ts";
import { formatFor, langOf } from "./text.ts";

export interface Source {
  readonly game: Game;
  readonly record?: GameRecord;
  /** What the editor starts with, if that is not the game's position. */
  readonly diagram?: Diagram;
}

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

function recordOf(element: Element): GameRecord | undefined {
  const text = element.getAttribute("record");
  if (!text?.trim()) return undefined;
  const variant = variantOf(element);
  const lang = langOf(element);
  const { games, errors } = forAttribute("record", () =>
    readText(text, { lang, variant, ...startOfList(element, text) }),
  );
  const [error] = errors;
  if (games[0] && error?.game !== 1) return games[0];
  const cause = error
    ? `${error.line}:${error.column} ${error.message}`
    : formatFor(element, message("board-no-game"));
  throw new BadAttribute("record", cause, "bad-record");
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

export function load(element: Element, given: GameRecord | null, editing: boolean): Source {
  const record = given ?? recordOf(element);
  if (record) return { record, game: forAttribute("record", () => record.game()) };
  return startOf(element, editing);
}

/** The editor also takes an impossible `fen`. */
function startOf(element: Element, editing: boolean): Source {
  const variant = variantOf(element) ?? DEFAULTS.variant.id;
  const options = { rules: rulesOf(element), lang: langOf(element) };
  const game = forAttribute("rules", () => new Game(variant, options));
  const fen = element.getAttribute("fen")?.trim();
  if (!fen) return { game };
  if (editing)
    return { game, diagram: forAttribute("fen", () => readFen(variant, fen, options.rules)) };
  return { game: forAttribute("fen", () => new Game(variant, { ...options, fen })) };
}
