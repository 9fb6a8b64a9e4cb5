import { Game, type VariantId } from "hansu";
import type { Shape } from "hansu/board";
import { useState } from "preact/hooks";
import type { Example } from "../../games/rules-page.ts";
import { texts } from "../i18n/texts.ts";
import { endingText, sideName } from "../names.ts";
import { arrowFor } from "../notation.ts";
import { Board } from "../ui/board.tsx";
import { IconButton } from "../ui/button.tsx";
import { useGameLanguage, useHistory } from "../ui/live-game.ts";
import { useRefusal } from "../ui/refusal.ts";

const t = texts("common", "rules");

/** More arrows than this from one piece hide each other, and rings take their place. */
const MOST_ARROWS = 8;

export function LiveExample({ variant, example }: { variant: VariantId; example: Example }) {
  const [{ game, side, shapes }, setStart] = useState(() => setUp(variant, example));
  const history = useHistory(game);
  const [message, setRefusal] = useRefusal(history);
  const isFresh = history.length === 0;
  useGameLanguage(game);

  return (
    <figure class="example">
      <Board
        game={game}
        orientation={side}
        shapes={isFresh ? shapes : []}
        on={{ refusal: ({ message }) => setRefusal(message) }}
      />
      <figcaption>
        <p class={message ? "warning" : "muted"} role="status">
          {message || (isFresh ? t("rules-try-it") : stateOf(game))}
        </p>
        <IconButton
          icon="again"
          label={t("rules-again")}
          disabled={isFresh}
          onClick={() => setStart(setUp(variant, example))}
        />
      </figcaption>
    </figure>
  );
}

function setUp(variant: VariantId, { show, ...options }: Example) {
  const game = new Game(variant, options);
  return { game, side: game.turn, shapes: marks(game, show) };
}

function marks(game: Game, show: Example["show"]): Shape[] {
  if (!show) return [];
  if ("move" in show) return [arrowFor(game.clone().play(show.move))];
  const moves = game.legalMoves(show.from).filter(({ kind }) => kind !== "pass");
  if (moves.length <= MOST_ARROWS) return moves.map((move) => arrowFor(move));
  return [...new Set(moves.map(({ to }) => to))].map((from) => ({ from, color: "blue" }));
}

function stateOf({ outcome, turn, points }: Game): string {
  if (outcome) return endingText(outcome, points);
  return t("common-to-move", { side: sideName(turn) });
}
