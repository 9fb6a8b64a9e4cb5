/** What the engine protocols share: commands on lines, settings, and the words for a bad one. */

import { createInterface } from "node:readline";
import { HansuError } from "hansu";
import { CommandError } from "../command.ts";
import { message } from "../messages.ts";
import type { Thinker } from "./thinker.ts";

/** Each command by its first word. It is given the rest of its line. */
export type Handlers = Record<string, (rest: string) => void | Promise<void>>;

/** The largest number that the library takes for a limit. */
export const LARGEST = 2 ** 31 - 1;

/** Answers commands until `quit` or the end of the input. A bad command changes no setting. */
export async function converse(
  handlers: Handlers,
  thinker: Thinker,
  complain: (error: unknown) => void,
): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    const [, name, rest = ""] = /^\s*(\S+)(.*)/.exec(line) ?? [];
    if (name === undefined) continue;
    if (name === "quit") {
      thinker.stop();
      break;
    }
    try {
      if (!Object.hasOwn(handlers, name)) throw unknown(name, [...Object.keys(handlers), "quit"]);
      await handlers[name]?.(rest.trim());
    } catch (error) {
      complain(error);
    }
  }
  await thinker.finish();
  process.stdin.destroy();
}

/** An error's message on one line. Any other than a refusal is a bug, and is thrown again. */
export function causeOf(error: unknown): string {
  if (!(error instanceof CommandError || error instanceof HansuError)) throw error;
  return error.message.replace(/\s+/g, " ");
}

export function unknown(name: string, known: readonly string[]): CommandError {
  const cause = message("cli-not-one-of", { name: name.slice(0, 40), known: known.join(", ") });
  return new CommandError(cause);
}

/** The one of `choices` that a text names, in any letter case. */
export function choice<T extends string>(text: string, choices: readonly T[]): T {
  const found = choices.find((each) => each.toLowerCase() === text.toLowerCase());
  if (found === undefined) throw unknown(text, choices);
  return found;
}

export function flag(text: string): boolean {
  return choice(text, ["true", "false"]) === "true";
}

export function number(name: string, text = ""): number {
  if (text !== "" && Number.isFinite(Number(text))) return Number(text);
  throw new CommandError(message("cli-not-a-number", { name, given: text.slice(0, 40) }));
}

export function whole(name: string, text: string | undefined, min: number, max: number): number {
  const value = number(name, text);
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new CommandError(message("cli-out-of-range", { name, min, max, given: `${text}` }));
}

/** A time or a count as the library takes it. A clock that has run out may be below zero. */
export function clamped(value: number, min = 0, max = LARGEST): number {
  return Math.min(max, Math.max(min, Math.round(value)));
}

/** Says which move of a list was refused. */
export function refusedMove(move: string, index: number, error: unknown): CommandError {
  const cause = causeOf(error);
  return new CommandError(
    message("cli-move-refused", { move: move.slice(0, 40), number: index + 1, cause }),
  );
}
