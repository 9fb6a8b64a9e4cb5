/** What goes into the rules' wasm, and what comes out of it. */

import { failure, HansuError } from "./error.ts";
import type { ErrorCode, Lang, Move, RefusalReason } from "./types.ts";

/** The most characters in a FEN or a move. */
const MAX_CHARS = 1000;

/** Freezes parsed JSON all the way down, so that it can be shared. */
export function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) {
    for (const member of Object.values(value)) frozen(member);
    Object.freeze(value);
  }
  return value;
}

export function parsed<T>(json: string): T {
  return frozen(JSON.parse(json) as T);
}

export interface WasmError {
  code: ErrorCode;
  reason: RefusalReason | null;
  messages: Record<Lang, string>;
  candidates: Move[];
}

/** Turns the JSON that the wasm throws into an error. */
export function translated(thrown: unknown, lang: Lang): HansuError {
  if (thrown instanceof HansuError) return thrown;
  if (typeof thrown !== "string") {
    return new HansuError("load-failed", `Hansu's rules failed: ${thrown}`, { cause: thrown });
  }
  const { code, reason, messages, candidates } = parsed<WasmError>(thrown);
  return new HansuError(code, messages[lang], { reason, candidates });
}

export function guarded<T>(lang: Lang, action: () => T): T {
  try {
    return action();
  } catch (thrown) {
    throw translated(thrown, lang);
  }
}

/** Cuts a text that is too long to one that still is: wasm memory never shrinks. */
export function clipped(text: string): string {
  return text.length > 2 * MAX_CHARS + 2 ? text.slice(0, 2 * MAX_CHARS + 2) : text;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** The language that options ask for, whether or not the rest of them are valid. */
export function langOf(options: unknown): Lang {
  return isRecord(options) && options.lang === "ko" ? "ko" : "en";
}

/** Options as JSON. What JSON would drop or change becomes a text that the wasm refuses by name. */
export function toJson(value: unknown, lang: Lang, code: ErrorCode = "bad-option"): string {
  let values = 0;
  const replace = (_: string, member: unknown): unknown => {
    if (++values > 10_000) throw new RangeError("too many values");
    if (typeof member === "string") return clipped(member).replace(/\p{Surrogate}/gu, "\ufffd");
    const plain =
      member === undefined ||
      member === null ||
      typeof member === "boolean" ||
      Number.isFinite(member) ||
      Array.isArray(member) ||
      isRecord(member);
    return plain ? member : `<${typeof member === "number" ? member : typeof member}>`;
  };
  try {
    return JSON.stringify(value, replace) ?? "null";
  } catch {
    throw failure(
      code,
      lang,
      "The argument must be small, plain data.",
      "인자는 작은 일반 데이터여야 합니다.",
    );
  }
}

/** A name that should be a string, in a form that the wasm can refuse if it is not. */
export function nameOf(value: unknown): string {
  return typeof value === "string" ? clipped(value) : `<${value === null ? "null" : typeof value}>`;
}
