import { Game, type GameRecord, type Side, type VariantId } from "hansu";
import { collectionName, listSets } from "../explorer/sets.ts";
import { texts } from "../i18n/texts.ts";
import {
  findVariant,
  openingOf,
  reasonText,
  resultText,
  sideList,
  sideName,
  variantName,
} from "../names.ts";
import { showCollection } from "../open/dialog.tsx";
import { openGame } from "../play/start.ts";
import { lastPlaceIn } from "../records/places.ts";
import { recordOf } from "../records/record-of.ts";
import { saveCollection } from "../records/save-collection.ts";
import { recordFromJson } from "../records/source.ts";
import { occasionOf, titleOf } from "../records/tags.ts";
import { href, navigate } from "../router.ts";
import { showShare } from "../share/dialog.tsx";
import { deleteCollection, listCollections, type SavedCollection } from "../storage/collections.ts";
import { deleteGame } from "../storage/drafts.ts";
import { listGames } from "../storage/games.ts";
import type { SavedGame } from "../storage/saved-game.ts";
import { deleteStudy, listStudies, type SavedStudy } from "../storage/studies.ts";

const t = texts("common", "open", "saved");

/** A line of the list: a game, an analysis or a collection. */
export interface Entry {
  readonly id: string;
  readonly updated: number;
  readonly icon: { variant: VariantId; side: Side } | "analysis" | "open";
  /** A headline, then details. Called only for the entries that are shown. */
  describe(): (string | false | null | undefined)[][];
  open(): void;
  edit?: () => void;
  export(): unknown;
  remove(): Promise<void>;
}

export const GROUPS = ["unfinished", "finished", "studies", "collections"] as const;

export async function listEntries(): Promise<Record<(typeof GROUPS)[number], Entry[]>> {
  const [stored, studies, collections] = await Promise.all([
    listGames(),
    listStudies(),
    listCollections(),
  ]);
  const games = stored.filter(({ game }) => findVariant(game.variant));
  return {
    unfinished: games.filter(({ outcome }) => !outcome).map(gameEntry),
    finished: games.filter(({ outcome }) => outcome).map(gameEntry),
    studies: studies.filter(({ variant }) => findVariant(variant)).map(studyEntry),
    collections: collections.map(collectionEntry),
  };
}

function share(record: GameRecord, side = record.root.game().turn): void {
  showShare({ record, side });
}

/** Nothing if `read` throws: a damaged entry is still listed, so that it can be deleted. */
function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function gameEntry(saved: SavedGame): Entry {
  const { id, game, outcome, computer } = saved;
  const { variant } = game;
  const people = () => {
    const sides = ifReadable(() => new Game(variant, { rules: game.rules }).sides) ?? [];
    return sides.filter((side) => !computer.includes(side));
  };
  return {
    id,
    updated: saved.updated,
    get icon() {
      return { variant, side: saved.friend?.side ?? people()[0] ?? saved.orientation };
    },
    describe() {
      const named = saved.tags && titleOf({ variant, tags: saved.tags.values, result: "*" });
      const opening = ifReadable(() => openingOf(Game.fromJSON(game)));
      const count = t("common-move-count", { count: game.moves.length });
      return [
        [variantName(variant), outcome && resultText(outcome)],
        [named, seating(saved, people())],
        [opening, outcome && reasonText(outcome), count],
      ];
    },
    open: () => (outcome ? navigate(href("analysis", "game", id)) : openGame(saved)),
    export: () => share(recordOf(saved), saved.orientation),
    remove: () => deleteGame(id),
  };
}

/** Who the user was, against whom, and with what result. */
function seating(saved: SavedGame, people: Side[]): string {
  const { computer, level, outcome, friend } = saved;
  if (friend) return t("saved-with-friend", { side: sideName(friend.side) });
  if (computer.length === 0) return t("saved-people");
  if (people.length === 0) return `${t("common-computer")} · ${t("common-level", { level })}`;
  const hasWon = people.some((side) => outcome?.winners.includes(side));
  const values = { side: sideList(people), level };
  if (!outcome) return t("saved-playing", values);
  if (!outcome.winner) return t("saved-drew", values);
  return t(hasWon ? "saved-won" : "saved-lost", values);
}

function studyEntry({ id, variant, updated, title, record: text }: SavedStudy): Entry {
  return {
    id,
    updated,
    icon: "analysis",
    describe() {
      const record = ifReadable(() => recordFromJson(text));
      if (!record) return [[variantName(variant), title]];
      const game = record.game();
      return [
        [variantName(variant), titleOf(record)],
        [occasionOf(record)],
        [openingOf(game), t("common-move-count", { count: game.history.length })],
      ];
    },
    open: () => navigate(lastPlaceIn("study", id)),
    export: () => share(recordFromJson(text)),
    remove: () => deleteStudy(id),
  };
}

function collectionEntry(collection: SavedCollection): Entry {
  const { id, name, updated, size } = collection;
  const variants = () => collection.variants.map(variantName).join(", ");
  return {
    id,
    updated,
    icon: "open",
    describe: () => [
      [collectionName(collection)],
      [name && variants()],
      [t("open-game-count", { count: size })],
    ],
    open: () => (size > 0 ? navigate(lastPlaceIn("file", id)) : showCollection(collection)),
    edit: () => showCollection(collection),
    export: () => saveCollection(collection),
    async remove() {
      await deleteCollection(id);
      await listSets();
    },
  };
}
