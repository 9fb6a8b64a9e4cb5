/** Hooks for a `Game`, which changes in place and so cannot be a signal itself. */
import { signal } from "@preact/signals";
import type { Game, Move } from "hansu";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { libraryLanguage } from "../i18n/texts.ts";

/** The game's moves, as a new list after each change. The component then renders again. */
export function useHistory(game: Game): readonly Move[] {
  const history = useMemo(() => signal(game.history), [game]);
  useLayoutEffect(
    () =>
      game.subscribe(() => {
        history.value = game.history;
      }),
    [game],
  );
  return history.value;
}

/** Keeps the game's messages in the reader's language. */
export function useGameLanguage(game: Game): void {
  const language = libraryLanguage();
  useLayoutEffect(() => {
    game.lang = language;
  }, [game, language]);
}
