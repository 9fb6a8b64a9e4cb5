import { signal } from "@preact/signals";
import type { Lang } from "hansu";
import type { PieceScript } from "hansu/board";
import { isObject, readLocal, writeLocal } from "../storage/local.ts";

export interface Settings {
  lang: Lang;
  theme: "auto" | "light" | "dark";
  script: PieceScript;
  sound: boolean;
  coordinates: boolean;
  contrast: boolean;
  coach: boolean;
}

/** The values of each setting, its default first. */
const CHOICES: { [K in keyof Settings]: readonly Settings[K][] } = {
  lang: prefersKorean() ? ["ko", "en"] : ["en", "ko"],
  theme: ["auto", "light", "dark"],
  script: ["hanja", "hangul", "pictures"],
  sound: [true, false],
  coordinates: [true, false],
  contrast: [false, true],
  coach: [false, true],
};

export const settings = signal(withDefaults(chosen()));

/** Stores only what the user chose, so that the rest goes on following the browser. */
export function changeSettings(changes: Partial<Settings>): void {
  writeLocal("settings", { ...chosen(), ...changes });
  settings.value = { ...settings.value, ...changes };
}

/** After a backup has brought settings. */
export function reloadSettings(): void {
  settings.value = withDefaults(chosen());
}

function chosen(): Record<string, unknown> {
  const stored = readLocal("settings");
  return isObject(stored) ? stored : {};
}

function withDefaults(stored: Record<string, unknown>): Settings {
  const entries = Object.entries(CHOICES).map(([key, values]: [string, readonly unknown[]]) => {
    return [key, values.includes(stored[key]) ? stored[key] : values[0]];
  });
  return Object.fromEntries(entries);
}

function prefersKorean(): boolean {
  return /^ko/i.test(navigator.languages.find((tag) => /^(ko|en)(-|$)/i.test(tag)) ?? "");
}
