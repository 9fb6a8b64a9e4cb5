import type { Game, Move, Outcome } from "hansu";

/** How the game would end after a pass: at once, or else if the opponent passes too. */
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
