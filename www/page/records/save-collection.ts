import { libraryLanguage, texts } from "../i18n/texts.ts";
import { runInDialog } from "../jobs/dialog.tsx";
import { FEW_GAMES, runJob } from "../jobs/run.ts";
import { getCollection, isKept, type SavedCollection } from "../storage/collections.ts";
import { toast } from "../ui/toast.tsx";
import { formatsOf, isoDate, saveFile } from "./files.ts";

const t = texts("backup", "open");

/** Saves every game, with its edits, in the games' usual format if they share one. */
export async function saveCollection(known: SavedCollection): Promise<void> {
  const collection = (await getCollection(known.id)) ?? known;
  const usual = new Set(collection.variants.map((id) => formatsOf(id)[0]?.extension));
  const [format = "json"] = usual.size === 1 ? usual : [];
  const input = { collection, format, lang: libraryLanguage() };
  // A worker cannot see a collection that is not stored.
  const written = await (collection.size <= FEW_GAMES || !isKept(collection.id)
    ? runJob("writeCollection", input, { isSmall: true })
    : runInDialog(t("open-saving"), "writeCollection", input));
  if (!written) return;
  const stem = collection.name.replace(/\.(pdn|gib|pgn|json|txt)$/i, "");
  saveFile(written.file, `${stem || `games-${isoDate(Date.now())}`}.${format}`);
  if (written.leftOut > 0) toast(t("backup-left-out", { count: written.leftOut }));
}
