/** Small values in Web Storage. Where that is full or forbidden, they last until the page closes. */

type Area = "localStorage" | "sessionStorage";

const unsaved = new Map<string, unknown>();

/** The value under `key`, or `undefined` if there is none that this version can read. */
export function readLocal(key: string, area: Area = "localStorage"): unknown {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    const stored = JSON.parse(window[area].getItem(`hansu.${key}`) ?? "null");
    return stored?.version === 1 ? stored.value : undefined;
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
  return textsIn(readLocal(key));
}

export function textsIn(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
