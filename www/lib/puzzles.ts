import { failure } from "./error.ts";
import { frozen } from "./frozen.ts";
import { lazy } from "./lazy.ts";
import { message } from "./messages.ts";
import { textArgument } from "./plain-data.ts";
import type { Lang, Puzzle } from "./types.ts";

/** A file that `./build.sh puzzles` writes. */
interface PuzzleFile {
  version: 1;
  rules: Puzzle["rules"];
  puzzles: Omit<Puzzle, "variant" | "rules">[];
}

const FILES: Record<Puzzle["variant"], (lang: Lang) => Promise<{ default: unknown }>> = {
  english: lazy(() => import("../puzzles/english.json")),
  international: lazy(() => import("../puzzles/international.json")),
  brazilian: lazy(() => import("../puzzles/brazilian.json")),
  russian: lazy(() => import("../puzzles/russian.json")),
  turkish: lazy(() => import("../puzzles/turkish.json")),
  janggi: lazy(() => import("../puzzles/janggi.json")),
  "eopgi-1": lazy(() => import("../puzzles/eopgi-1.json")),
  "eopgi-2": lazy(() => import("../puzzles/eopgi-2.json")),
};

/** The puzzles of a two-player variant, easiest first. They are loaded on first use. */
export async function loadPuzzles(variant: Puzzle["variant"]): Promise<Puzzle[]> {
  const name = textArgument(variant);
  if (!Object.hasOwn(FILES, name)) {
    const known = Object.keys(FILES).join(", ");
    throw failure("bad-option", "en", message("no-puzzles", { name, known }));
  }
  const { rules, puzzles } = (await FILES[variant]("en")).default as PuzzleFile;
  return puzzles.map((puzzle) => frozen({ ...puzzle, variant, rules }));
}
