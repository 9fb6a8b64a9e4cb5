/** Makes what callers pass safe to hand to the wasm. */

import { failure } from "./error.ts";
import { message } from "./messages.ts";
import type { ErrorCode, Lang } from "./types.ts";

/**
 * The wasm refuses a FEN or a move of over 1,000 characters, each of which is one or two UTF-16
 * units. So it refuses a text of this length too, and need not be sent more.
 */
const MAX_TEXT_LENGTH = 2002;
const MAX_VALUES = 10_000;
const MAX_DEPTH = 64;

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** Keeps a huge text out of the wasm's memory, which never shrinks. */
export function truncated(text: string): string {
  return text.length > MAX_TEXT_LENGTH ? text.slice(0, MAX_TEXT_LENGTH) : text;
}

/** An argument that should be a string. Anything else becomes a text that the wasm refuses. */
export function textArgument(value: unknown): string {
  if (typeof value === "string") return truncated(value);
  return `<${value === null ? "null" : typeof value}>`;
}

/** A wrong value, as a message quotes it. */
export function shown(value: unknown): string {
  return `"${textArgument(value).slice(0, 40)}"`;
}

/**
 * A small copy of a caller's options, as JSON would see them. What JSON would drop or change, such
 * as a function or `NaN`, becomes a text that the wasm refuses by the option's name.
 */
export function plainCopy<T>(value: T, lang: Lang, code: ErrorCode = "bad-option"): T {
  const json = plainJson(value, MAX_VALUES);
  if (json === undefined) throw failure(code, lang, message("argument-not-plain"));
  return JSON.parse(json);
}

/** The text of `plainCopy`. Nothing if the value is too large or too deep, or if it throws. */
export function plainJson(value: unknown, maxValues: number): string | undefined {
  const depths = new Map<unknown, number>();
  let values = 0;

  function replace(this: unknown, _: string, member: unknown): unknown {
    const depth = depths.get(this) ?? 0;
    if (++values > maxValues || depth > MAX_DEPTH) throw new RangeError();
    if (Array.isArray(member) || isPlainObject(member)) {
      depths.set(member, depth + 1);
      return member;
    }
    if (member == null || typeof member === "boolean" || Number.isFinite(member)) return member;
    return typeof member === "number" ? `<${member}>` : textArgument(member);
  }

  try {
    return JSON.stringify(value, replace) ?? "null";
  } catch {
    return undefined;
  }
}
