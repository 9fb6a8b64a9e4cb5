import { signal } from "@preact/signals";
import * as v from "valibot";
import { bestLanguage, LANGUAGE_TAGS } from "../i18n/languages.ts";
import { readLocal, writeLocal } from "../storage/local.ts";

/** A setting that is missing or damaged takes its default. */
const Settings = v.object({
  lang: v.fallback(v.picklist(LANGUAGE_TAGS), bestLanguage(navigator.languages)),
  theme: v.fallback(v.picklist(["auto", "light", "dark"]), "auto"),
  script: v.fallback(v.picklist(["hanja", "hangul", "pictures"]), "hanja"),
  sound: v.fallback(v.boolean(), true),
  coordinates: v.fallback(v.boolean(), true),
  contrast: v.fallback(v.boolean(), false),
  coach: v.fallback(v.boolean(), false),
});
type Settings = v.InferOutput<typeof Settings>;

export const settings = signal(v.parse(Settings, chosen()));

/** Stores only what the user chose, so that the rest goes on following the browser. */
export function changeSettings(changes: Partial<Settings>): void {
  writeLocal("settings", { ...chosen(), ...changes });
  settings.value = { ...settings.value, ...changes };
}

/** After a backup has brought settings. */
export function reloadSettings(): void {
  settings.value = v.parse(Settings, chosen());
}

function chosen(): object {
  return readLocal("settings", v.looseObject({})) ?? {};
}
