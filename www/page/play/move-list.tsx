import type { Game } from "hansu";
import { type NumberedMove, numberedMoves } from "../../shared/move-list.ts";
import { texts } from "../i18n/texts.ts";
import { sideName } from "../names.ts";
import { moveText } from "../notation.ts";
import { IconButton } from "../ui/button.tsx";
import { useCurrentMoveInView } from "../ui/current-move.ts";
import { PieceIcon } from "../ui/piece.tsx";
import { Stepper } from "../ui/stepper.tsx";
import { analyse } from "./actions.tsx";
import type { Match } from "./match.ts";

const t = texts("common", "play");

export function MoveList({ match }: { match: Match }) {
  const game = match.present;
  const past = match.past.value;
  const shown = match.shown.history.length;
  const list = useCurrentMoveInView<HTMLDivElement>(shown);

  return (
    <section class="scoresheet" aria-label={t("common-moves")}>
      <div ref={list} class="moves">
        {game.history.length === 0 && <p class="muted">{t("play-no-moves")}</p>}
        <ol>
          {rounds(game).map((round, index) => (
            <li key={index}>
              <span class="number">{round[0]?.number}</span>
              {round.map(({ move, ply }) => (
                <button
                  key={ply}
                  type="button"
                  class="move"
                  aria-current={ply === shown ? "step" : undefined}
                  // One stop for the Tab key, however long the game; the arrow keys do the rest.
                  tabIndex={ply === Math.max(shown, 1) ? 0 : -1}
                  onClick={() => match.browse(ply)}
                >
                  {game.sides.length > 2 && (
                    <PieceIcon variant={game.variant} side={move.side} alt={sideName(move.side)} />
                  )}
                  {moveText(move)}
                </button>
              ))}
            </li>
          ))}
        </ol>
      </div>
      <Stepper atStart={shown === 0} atEnd={!past} onStep={(plies) => match.browse(shown + plies)}>
        {!game.outcome && !match.saved.friend && (
          <IconButton icon="analysis" label={t("common-analyse")} onClick={() => analyse(match)} />
        )}
      </Stepper>
    </section>
  );
}

/** The list's rows. A move's `ply` is the number of moves played once it has been. */
function rounds(game: Game): (NumberedMove & { ply: number })[][] {
  const all: (NumberedMove & { ply: number })[][] = [];
  numberedMoves(game).forEach((numbered, index) => {
    if (numbered.startsRound) all.push([]);
    all.at(-1)?.push({ ...numbered, ply: index + 1 });
  });
  return all;
}
