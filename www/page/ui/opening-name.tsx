import type { Game } from "hansu";
import { openingOf } from "../names.ts";

export function OpeningName({ game }: { game: Game }) {
  const name = openingOf(game);
  return name ? <small class="opening muted">{name}</small> : null;
}
