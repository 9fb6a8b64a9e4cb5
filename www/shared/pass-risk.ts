import type { Game } from "../lib/index.ts";
import type { Move, Outcome } from "../lib/types.ts";

/** How the game would end for want of a move, and whether this pass or the answer to it ends it. */
export interface PassRisk {
  readonly outcome: Outcome;
  readonly endsAtOnce: boolean;
}

/** Why a player should be asked before `pass`: it ends the game, or lets the opponent win by passing too. */
export function riskOfPass(game: Game, pass: Move): PassRisk | null {
  const after = game.clone();
  after.play(pass);
  if (after.outcome) return { outcome: after.outcome, endsAtOnce: true };
  const answer = after.validate("pass");
  const outcome = answer.legal ? answer.outcome : null;
  return outcome?.winner && !outcome.winners.includes(pass.side)
    ? { outcome, endsAtOnce: false }
    : null;
}
