import { GameRecord, HansuError, readGames, readLink, variants } from "../../lib/index.ts";
import { recordOf } from "../games/record-of.ts";
import { lang } from "../i18n.ts";
import { readPosition } from "../position.ts";
import type { Route } from "../router.ts";
import { getGame } from "../storage/database.ts";
import { readDraft } from "../storage/drafts.ts";
import { getStudy } from "../storage/studies.ts";
import { t } from "./strings.ts";
import { current, Study } from "./study.ts";

/**
 * The analysis that an address names: `#link/<text>`, `#analysis/game/<id>`, `#analysis/study/<id>`,
 * `#analysis/<position>`, or `#analysis` for the present one.
 */
export async function loadStudy({ name, args }: Route): Promise<Study> {
  const [first = "", id = ""] = args;
  if (name === "link") return new Study(readLink(first, { lang: lang() }));
  if (first === "game") return fromGame(id);
  if (first === "study") return fromStudy(id);
  if (!first && current.value) return current.value;
  const { variant, ...options } = readPosition(args);
  return new Study(new GameRecord(variant, { ...options, lang: lang() }));
}

async function fromGame(id: string): Promise<Study> {
  // A game that could not be saved is still among this tab's drafts.
  const draft = variants.map((variant) => readDraft(variant.id)).find((game) => game?.id === id);
  const stored = await getGame(id).catch(() => undefined);
  const saved = draft && draft.revision >= (stored?.revision ?? 0) ? draft : stored;
  if (!saved) throw new HansuError("bad-record", t.notFound);
  return new Study(recordOf(saved), { orientation: saved.orientation, atEnd: true });
}

async function fromStudy(id: string): Promise<Study> {
  const stored = await getStudy(id);
  if (!stored) throw new HansuError("bad-record", t.notFound);
  return new Study(readStudy(stored.record), { stored, atEnd: true });
}

export function readStudy(json: string): GameRecord {
  const { games, errors } = readGames(json, { lang: lang() });
  if (games[0]) return games[0];
  throw new HansuError("bad-record", errors[0]?.message ?? t.nothingFound);
}
