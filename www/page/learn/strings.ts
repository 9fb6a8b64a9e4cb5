import { libraryLanguage } from "../i18n/texts.ts";
import type { Text } from "../rules/section.ts";

export function say([en, ko]: Text): string {
  return libraryLanguage() === "ko" ? ko : en;
}
