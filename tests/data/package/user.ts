// A strict user of the package. It is only compiled; each expected error must be one.
import {
  type ErrorCode,
  Game,
  HansuError,
  type Move,
  type OutcomeReason,
  type RefusalReason,
  readGames,
  type Suggestion,
  type VariantId,
  variants,
  writeGames,
} from "hansu";
import "hansu/board";
import { toSvg } from "hansu/svg";

const game = new Game("janggi", { rules: { preset: "tournament" }, setup: { cho: "left" } });
export const ids: VariantId[] = variants.map(({ id }) => id);
export const moves: readonly Move[] = game.legalMoves("b1");
export const reason: OutcomeReason | undefined = game.outcome?.reason;
export const suggestion: Promise<Suggestion> = game.suggest({ signal: AbortSignal.timeout(9) });
export const text: string = writeGames(readGames("1. 32-28 *").games, "pdn");

const verdict = game.validate("b3b7");
export const either: Move | RefusalReason = verdict.legal ? verdict.move : verdict.reason;

export function codeOf(error: unknown): ErrorCode | undefined {
  return error instanceof HansuError ? error.code : undefined;
}

const board = document.createElement("hansu-board");
board.game = game;
Object.assign(board, { drawable: true, premove: true });
board.pieceImages = { white: { king: "king.svg" } };
board.ply = "last";
board.addEventListener("shapeschange", ({ detail }) => detail.shapes[0]?.from);
toSvg(game, { theme: "dark" }).concat(toSvg({ variant: "janggi", pieces: [] }));
board.addEventListener("move", ({ detail }) => detail.move.id.toUpperCase());

// @ts-expect-error: not a variant
new Game("chess");
// @ts-expect-error: not an option
new Game("janggi", { fenn: "" });
// @ts-expect-error: not a preset
new Game("janggi", { rules: { preset: "blitz" } });
// @ts-expect-error: not a side
game.resign("purple");
// @ts-expect-error: not a reason for an outcome
export const stalemate = game.outcome?.reason === "stalemate";
// @ts-expect-error: not a reason for a refusal
export const tooFar = !verdict.legal && verdict.reason === "too-far";
// @ts-expect-error: not an error code
export const oops = (error: HansuError) => error.code === "oops";
// @ts-expect-error: a move is read-only
game.play("a4b4").id = "";
// @ts-expect-error: not a format
writeGames([], "docx");
// @ts-expect-error: not a source of moves
board.addEventListener("move", ({ detail }) => detail.source === "ghost");
