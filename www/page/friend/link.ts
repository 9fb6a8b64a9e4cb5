/**
 * The link that carries a game to a friend: `#friend/` and the library's link to the game so far.
 * Its tag `Friend` holds a version, the game's id, the side of whoever gets it, and `draw` with an
 * offer of one. So the link's own checksum covers those too. Every later release must read this form.
 */

import { Game, type Lang, readLink, type Side, writeLink } from "hansu";
import { nextSide } from "../../shared/sides.ts";
import { continues, type Friend, type SavedGame, stepsOf } from "../storage/saved-game.ts";

/** What a link holds. */
export interface Received {
  readonly id: string;
  /** The side of whoever the link is for. */
  readonly side: Side;
  readonly game: Game;
  readonly offersDraw: boolean;
}

/** Why a link is not taken. */
export type Refusal =
  | "altered"
  | "newer"
  | "own"
  | "old"
  | "other-start"
  | "other-moves"
  | "over"
  | "moves-for-you"
  | "false-ending";

export function writeFriendLink({ game: data }: SavedGame, friend: Friend): string {
  const game = Game.fromJSON(data);
  const record = game.toRecord();
  const offer = !game.outcome && friend.drawOfferedAt === data.moves.length ? " draw" : "";
  record.tags.Friend = `1 ${friend.id} ${nextSide(game.sides, friend.side)}${offer}`;
  return writeLink(record);
}

/** Throws if the library cannot read the link. */
export function readFriendLink(link: string, lang: Lang): Received | Refusal {
  const record = readLink(link, { lang });
  const tag = record.tags.Friend ?? "";
  if (Number.parseInt(tag, 10) > 1) return "newer";
  const [, id, name, offer] = /^1 ([0-9a-f]{16}) (\w+)( draw)?$/.exec(tag) ?? [];
  const game = record.game();
  const side = game.sides.find((side) => side === name);
  if (!id || !side || game.sides.length !== 2) return "altered";
  if (!game.outcome && game.turn !== side) return "altered";
  return { id, side, game, offersDraw: offer !== undefined };
}

/** Why a link cannot go on from the game that is saved here. Nothing if it can, or is that very game. */
export function refusalOf({ game, side }: Received, saved: SavedGame): Refusal | undefined {
  const ours = saved.game;
  const theirs = game.toJSON();
  const startOf = ({ variant, fen, rules }: typeof ours) => JSON.stringify([variant, fen, rules]);
  if (side !== saved.friend?.side) return "own";
  if (startOf(theirs) !== startOf(Game.fromJSON(ours).toJSON())) return "other-start";
  if (continues(ours, theirs) && !theirs.ending) {
    return stepsOf(theirs) < stepsOf(ours) ? "old" : undefined;
  }
  if (!continues(theirs, ours)) return "other-moves";
  const added = game.history.slice(ours.moves.length);
  if (saved.outcome) {
    const isSameEnd = JSON.stringify(theirs.ending) === JSON.stringify(ours.ending);
    return added.length === 0 && isSameEnd ? undefined : "over";
  }
  if (added.some((move) => move.side === side)) return "moves-for-you";
  const { ending } = theirs;
  if (!ending) return undefined;
  const hasResigned = ending.reason === "resignation" && ending.side !== side;
  const wasOffered = game.turn !== side && saved.friend.drawOfferedAt === theirs.moves.length;
  return hasResigned || (ending.reason === "agreement" && wasOffered) ? undefined : "false-ending";
}
