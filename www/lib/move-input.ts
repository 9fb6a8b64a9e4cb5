import { failure } from "./error.ts";
import { message } from "./messages.ts";
import { textArgument, truncated } from "./plain-data.ts";
import type { Lang, Side } from "./types.ts";
import { core } from "./wasm.ts";

/** Any form of a move as text for the rules to read. */
export function moveText(input: unknown, lang: Lang): string {
  if (typeof input === "string") return truncated(input);
  if (typeof input === "object" && input !== null) {
    const { id, from, to, leave } = input as Record<string, unknown>;
    if (typeof id === "string") return truncated(id);
    const letter =
      leave === undefined || leave === null ? "" : core().leaving_letter(textArgument(leave));
    if (isSquare(from) && isSquare(to) && letter !== undefined) {
      return truncated(`${from}-${to}${letter}`);
    }
  }
  throw failure("bad-move", lang, message("move-not-a-move"), { reason: "unreadable" });
}

function isSquare(value: unknown): value is string {
  return typeof value === "string" && /^\s*[a-z]?\d+\s*$/i.test(value);
}

/** The side of a `Move`. Its id alone could fit a piece of the other side by now. */
export function sideOf(input: unknown): Side | undefined {
  return typeof input === "object" ? (input as { side?: Side } | null)?.side : undefined;
}
