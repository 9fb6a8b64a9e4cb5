/** Small values in Web Storage. Where that is full or forbidden, they last until the page closes. */

import * as v from "valibot";
import { Texts } from "./schemas.ts";

export type Area = "localStorage" | "sessionStorage";

const unsaved = new Map<string, unknown>();

const Envelope = v.object({ version: v.literal(1), value: v.unknown() });

/** The value under `key`. If it is missing or does not fit `schema`: its fallback, or `undefined`. */
export function readLocal<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  area: Area = "localStorage",
): Value | undefined {
  const result = v.safeParse(schema, readUnchecked(key, area));
  return result.success ? result.output : undefined;
}

function readUnchecked(key: string, area: Area): unknown {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return v.parse(Envelope, JSON.parse(window[area].getItem(`hansu.${key}`) ?? "")).value;
  } catch {
    return undefined;
  }
}

/** Keeps `value` under `key`; `undefined` removes it. */
export function writeLocal(key: string, value: unknown, area: Area = "localStorage"): void {
  try {
    if (value === undefined) window[area].removeItem(`hansu.${key}`);
    else window[area].setItem(`hansu.${key}`, JSON.stringify({ version: 1, value }));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** Every key that lasts beyond this tab. */
export function localKeys(): string[] {
  const stored = Object.keys(localStorage).filter((key) => key.startsWith("hansu."));
  return stored.map((key) => key.slice("hansu.".length));
}

/** The strings of a stored list. */
export function readTexts(key: string): string[] {
  return readLocal(key, Texts) ?? [];
}
