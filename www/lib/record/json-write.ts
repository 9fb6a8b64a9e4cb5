import type { GameRecord } from "../game.ts";
import type { Lang } from "../types.ts";
import { notesOf, summaryOf } from "./fields.ts";
import { stepsOf } from "./steps.ts";

/** A move's id alone, or with what belongs to it. */
type Item = string | { move: string; variations?: Item[][] };

/** One game a line, so that a file is easy to compare and to mend. */
export function writeJson(records: readonly GameRecord[], lang: Lang): string {
  const games = records.map((record) => `\n${JSON.stringify(dataOf(record, lang))}`);
  return `{"format":"hansu","version":1,"games":[${games.join(",")}\n]}\n`;
}

function dataOf(record: GameRecord, lang: Lang): object {
  const { variant, rules, fen, root } = record;
  const outer: Item[][] = [];
  let moves: Item[] = [];
  for (const step of stepsOf(root, lang)) {
    if (step === "(") {
      const last = moves.pop() as Item;
      const item = typeof last === "string" ? { move: last } : last;
      moves.push(item);
      outer.push(moves);
      moves = [];
      item.variations ??= [];
      item.variations.push(moves);
    } else if (step === ")") {
      moves = outer.pop() as Item[];
    } else {
      const [move, notes] = [step.move?.id as string, notesOf(step, lang)];
      moves.push(notes ? { move, ...notes } : move);
    }
  }
  return { variant, rules, fen, ...summaryOf(record, lang), ...notesOf(root, lang), moves };
}
