import loaders from "../generated/puzzles.ts";
import { failure } from "./error.ts";
import { frozen } from "./frozen.ts";
import { lazyEach } from "./lazy.ts";
import { message } from "./messages.ts";
import { textArgument } from "./plain-data.ts";
import type { Puzzle } from "./types.ts";

/** A file that `./build.sh puzzles` writes. */
interface PuzzleFile {
  version: 1;
  rules: Puzzle["rules"];
  puzzles: Omit<Puzzle, "variant" | "rules">[];
}

const FILES = lazyEach<{ default: unknown }>(loaders);

/** The puzzles of a variant that `hasPuzzles`, easiest first. They are loaded on first use. */
export async function loadPuzzles(variant: Puzzle["variant"]): Promise<Puzzle[]> {
  const name = textArgument(variant);
  const load = FILES.get(name);
  if (!load) {
    const known = [...FILES.keys()].join(", ");
    throw failure("bad-option", "en", message("no-puzzles", { name, known }));
  }
  const { rules, puzzles } = (await load("en")).default as PuzzleFile;
  return puzzles.map((puzzle) => frozen({ ...puzzle, variant, rules }));
}
