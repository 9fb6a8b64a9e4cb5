import { type GameRecord, type Variant, type VariantId, writeGames } from "hansu";
import { variantInfo } from "../../shared/variant-info.ts";
import { libraryLanguage, texts } from "../i18n/texts.ts";

const t = texts("common");

export interface Format {
  readonly label: string;
  readonly extension: Variant["formats"][number] | "json";
  readonly encoding: "utf-8" | "cp949";
}

export const JSON_FORMAT: Format = { label: "JSON", extension: "json", encoding: "utf-8" };

/** The formats that can hold a game of `variant`, the usual one first. */
export function formatsOf(variant: VariantId): Format[] {
  return [...variantInfo(variant).formats.flatMap(fileFormatsOf), JSON_FORMAT];
}

function fileFormatsOf(extension: Variant["formats"][number]): Format[] {
  const usual: Format = { label: extension.toUpperCase(), extension, encoding: "utf-8" };
  if (extension !== "gib") return [usual];
  return [usual, { label: t("common-old-gib"), extension, encoding: "cp949" }];
}

export function saveRecords(records: GameRecord[], name: string, format: Format): void {
  const bytes = writeGames(records, format.extension, {
    captures: "x",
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
