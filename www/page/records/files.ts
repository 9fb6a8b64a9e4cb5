import { type GameRecord, type VariantId, writeGames } from "hansu";
import { familyOf } from "../families.ts";
import { libraryLanguage, texts } from "../i18n/texts.ts";

const t = texts("common");

export interface Format {
  readonly label: string;
  readonly extension: "pdn" | "gib" | "json";
  readonly encoding: "utf-8" | "cp949";
}

export const JSON_FORMAT: Format = { label: "JSON", extension: "json", encoding: "utf-8" };

/** The formats that can hold a game of `variant`, the usual one first. */
export function formatsOf(variant: VariantId): Format[] {
  switch (familyOf(variant).recordFormat) {
    case "pdn":
      return [{ label: "PDN", extension: "pdn", encoding: "utf-8" }, JSON_FORMAT];
    case "gib":
      return [
        { label: "GIB", extension: "gib", encoding: "utf-8" },
        { label: t("common-old-gib"), extension: "gib", encoding: "cp949" },
        JSON_FORMAT,
      ];
    case null:
      return [JSON_FORMAT];
  }
}

export function saveRecords(records: GameRecord[], name: string, format: Format): void {
  const bytes = writeGames(records, format.extension, {
    encoding: format.encoding,
    lang: libraryLanguage(),
  });
  saveFile(new Blob([bytes]), `${name}.${format.extension}`);
}

export function saveFile(blob: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** "2026-12-25", by the local calendar. */
export function isoDate(time: number): string {
  const local = time - new Date(time).getTimezoneOffset() * 60_000;
  return new Date(local).toISOString().slice(0, 10);
}
