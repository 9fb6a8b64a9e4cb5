/** The ways in which a game begins. */

import { Game, type Piece, type Side, type VariantId } from "hansu";
import * as v from "valibot";
import { nextSide } from "../../shared/sides.ts";
import { href, navigate } from "../router.ts";
import { writeDraft } from "../storage/drafts.ts";
import { readLocal } from "../storage/local.ts";
import { newId, type SavedGame, type TimeControl } from "../storage/saved-game.ts";

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export function preferredLevel(): number {
  return readLocal("level", v.picklist(LEVELS)) ?? 3;
}

interface Seating {
  computer: readonly Side[];
  level: number;
  control?: TimeControl | null;
  /** The side to play here, against a friend who gets the moves in links. */
  sideByLink?: Side | undefined;
}

/** Moves that `game` has already are its ballot opening, and cannot be taken back. */
export function createGame(game: Game, seating: Seating): SavedGame {
  const { computer, level, control, sideByLink } = seating;
  const id = newId();
  const people = game.sides.filter((side) => !computer.includes(side));
  return {
    version: 1,
    id,
    writer: "",
    revision: 0,
    started: Date.now(),
    updated: Date.now(),
    game: game.toJSON(),
    outcome: game.outcome,
    computer: [...computer],
    level,
    opening: game.history.length,
    orientation: sideByLink ?? people[0] ?? game.sides[0] ?? game.turn,
    clock: control ? { control, left: {} } : null,
    ...(sideByLink && { friend: { version: 1, id, side: sideByLink, shared: -1 } }),
  };
}

/** Against the computer, with the player to move. */
export function quickGame(variant: VariantId): SavedGame {
  const game = new Game(variant);
  const computer = game.sides.filter((side) => side !== game.turn);
  return createGame(game, { computer, level: preferredLevel() });
}

/** The same start and opening, with everybody one seat on. Whoever was given odds keeps them. */
export function rematch(saved: SavedGame): SavedGame {
  const game = Game.fromJSON(saved.game).at(saved.opening);
  const keepsSeats = hasOdds(game.at(0));
  const seatAfter = (side: Side) => (keepsSeats ? side : nextSide(game.sides, side));
  const next = createGame(game, {
    computer: saved.computer.map(seatAfter),
    level: saved.level,
    control: saved.clock?.control,
    sideByLink: saved.friend && seatAfter(saved.friend.side),
  });
  if (next.computer.length > 0 || next.friend) return next;
  return { ...next, orientation: seatAfter(saved.orientation) };
}

/** Whether a position is the usual start, but for pieces that one side has given up. */
function hasOdds({ variant, rules, pieces }: Game): boolean {
  const placeOf = ({ side, square }: Piece) => side + square;
  const usual = new Game(variant, { rules }).pieces;
  const places = pieces.map(placeOf);
  const givenUp = usual.filter((piece) => !places.includes(placeOf(piece)));
  const isReduced = pieces.length + givenUp.length === usual.length;
  return isReduced && new Set(givenUp.map(({ side }) => side)).size === 1;
}

/** The finished game, going on for the other places, or `null` if there are none to play for. */
export function playedOn(saved: SavedGame): SavedGame | null {
  if (saved.outcome?.reason !== "home" || saved.game.rules.playOn) return null;
  const game = { ...saved.game, rules: { ...saved.game.rules, playOn: true } };
  if (Game.fromJSON(game).outcome) return null;
  return { ...saved, game, outcome: null, revision: saved.revision + 1, updated: Date.now() };
}

/** Makes `saved` this tab's game, and shows it. */
export function openGame(saved: SavedGame): void {
  writeDraft(saved);
  navigate(href(saved.game.variant, saved.id));
}
