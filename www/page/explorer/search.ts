import type { Game, VariantId } from "hansu";
import { type Result, resultOf } from "../records/result.ts";
import { playersOf, TAG_NAMES, tagOf } from "../records/tags.ts";
import { type FoundGame, lookUp, unpack } from "./look-up.ts";
import { ANALYSES, type IndexedSet, PLAYED } from "./sets.ts";
import { type GameSummary, readSummaries } from "./store.ts";

/** The text of a game that each field of a query is looked for in. */
const TEXTS = {
  words: (game) => [...Object.values(game.tags), ...Object.values(game.opening)].join("\n"),
  player: playersOf,
  event: (game) => tagOf(game, TAG_NAMES.event),
  opening: (game) => [...Object.values(game.opening), game.tags.Opening].join("\n"),
} satisfies Record<string, (game: GameSummary) => string>;

type TextField = keyof typeof TEXTS;

/** A game must fit every field that is given, and have every word of a text. */
export interface Query extends Partial<Record<TextField, string>> {
  readonly result?: Result | undefined;
  readonly variant?: VariantId | undefined;
  readonly position?: Game | undefined;
}

/** Searches one set again and again, and reads its games only once. */
export class SetSearcher {
  readonly #id: string;
  readonly #parts: GameSummary[][];
  /** By field and then by game, made when first needed. */
  readonly #texts = new Map<TextField, string[][]>();

  static async open({ id, stamps }: IndexedSet): Promise<SetSearcher> {
    return new SetSearcher(id, await Promise.all(stamps.map((_, part) => readSummaries(id, part))));
  }

  private constructor(id: string, parts: GameSummary[][]) {
    this.#id = id;
    this.#parts = parts;
  }

  /** A collection's games in their order, and the user's own with the latest first. */
  async find(query: Query): Promise<FoundGame[]> {
    const tests = (Object.keys(TEXTS) as TextField[]).flatMap((field) => {
      const words = plain(query[field] ?? "").match(/\S+/g);
      return words ? { words, texts: this.#textsOf(field) } : [];
    });
    const found: FoundGame[] = [];
    const consider = (part: number, index: number, ply?: number) => {
      const game = this.#parts[part]?.[index];
      if (!game || (query.variant && game.variant !== query.variant)) return;
      if (query.result && resultOf(game) !== query.result) return;
      const fits = tests.every(({ words, texts }) =>
        words.every((word) => texts[part]?.[index]?.includes(word)),
      );
      if (fits) found.push(ply === undefined ? game : { ...game, ply });
    };
    if (query.position) {
      const { occurrences } = await lookUp(this.#id, query.position);
      for (const { part, index, ply } of occurrences.map(unpack)) consider(part, index, ply);
    } else {
      for (const [part, games] of this.#parts.entries()) {
        for (const index of games.keys()) consider(part, index);
      }
    }
    return this.#id === PLAYED || this.#id === ANALYSES ? found.reverse() : found;
  }

  #textsOf(field: TextField): string[][] {
    const texts =
      this.#texts.get(field) ??
      this.#parts.map((games) => games.map((game) => plain(TEXTS[field](game))));
    this.#texts.set(field, texts);
    return texts;
  }
}

/** Without capitals and accents. Hangul is put together again, or 이 would find 임. */
export function plain(text: string): string {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").normalize("NFC");
}
