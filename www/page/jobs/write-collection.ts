import { type Lang, type RecordFormat, writeGames } from "hansu";
import { readInBatches } from "../records/read-stored.ts";
import { lastNumberOf, listPart, partOf, type SavedCollection } from "../storage/collections.ts";
import type { Report } from "./progress.ts";

interface Input {
  readonly collection: SavedCollection;
  readonly format: RecordFormat;
  readonly lang: Lang;
}

/** One file with every game of a collection, and how many damaged ones it had to leave out. */
export async function writeCollection({ collection, format, lang }: Input, report: Report) {
  const texts: string[] = [];
  let done = 0;
  let leftOut = 0;
  for (let part = 0; part <= partOf(lastNumberOf(collection)); part++) {
    for (const batch of readInBatches(await listPart(collection.id, part))) {
      const records = batch.flatMap(([, record]) => record ?? []);
      const text = writeGames(records, format, { captures: "x", lang });
      if (format !== "json") texts.push(text);
      else for (const game of JSON.parse(text).games) texts.push(JSON.stringify(game));
      done += batch.length;
      leftOut += batch.length - records.length;
      await report({ done, total: collection.size });
    }
  }
  const parts =
    format === "json"
      ? ['{"format":"hansu","version":1,"games":[\n', texts.join(",\n"), "\n]}\n"]
      : [texts.join("\n")];
  return { file: new Blob(parts), leftOut };
}
