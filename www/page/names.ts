/** What players call the games, the sides, the pieces and the results. */

import {
  type Game,
  type Outcome,
  type PieceKind,
  type Side,
  type Variant,
  type VariantId,
  variants,
} from "hansu";
import { TEXT } from "./board-internals.ts";
import { lang, strings } from "./i18n.ts";
import { settings } from "./settings/settings.ts";

export function findVariant(id: string | undefined): Variant | undefined {
  return variants.find((variant) => variant.id === id);
}

export function familyOf(id: VariantId): Variant["family"] | undefined {
  return findVariant(id)?.family;
}

export function variantName(id: VariantId): string {
  return findVariant(id)?.names[lang()] ?? id;
}

/** Sides, pieces and endings are named as the board names them to a screen reader. */
export function sideName(side: Side): string {
  const { sides, camps } = TEXT[lang()];
  return sides[side] ?? camps["ABCDEF".indexOf(side)] ?? side;
}

/** English draughts calls its first side Black, although its pieces are red. */
export function hasRedPieces(variant: VariantId, side: Side): boolean {
  return variant === "english" && side === "black" && !settings.value.contrast;
}

/** A side's name, with its pieces' colour where that is another. */
export function sideLabel(variant: VariantId, side: Side): string {
  return hasRedPieces(variant, side) ? t.withRedPieces(sideName(side)) : sideName(side);
}

export function kindName(kind: PieceKind, side: Side): string {
  const { kinds, hanSoldier } = TEXT[lang()];
  return kind === "soldier" && side === "han" ? hanSoldier : kinds[kind];
}

const t = strings({
  withRedPieces: [(side: string) => `${side} (red)`, (side: string) => `${side}(빨간 말)`],
  draw: ["Draw", "무승부"],
  wins: [(side: string) => `${side} wins`, (side: string) => `${side} 승`],
  teamWins: [(team: string) => `Team ${team} wins`, (team: string) => `${team} 팀 승`],
  onPoints: [(win: string) => `${win} on points`, (win: string) => win.replace(/승$/, "점수승")],
});

/** "Cho wins on points". */
export function resultText({ winners, byPoints }: Outcome): string {
  if (winners.length === 0) return t.draw;
  const names = winners.map(sideName).join("+");
  const win = winners.length > 1 ? t.teamWins(names) : t.wins(names);
  return byPoints ? t.onPoints(win) : win;
}

/** "Both passed · 61 : 58.5", with the points where they decided. */
export function reasonText(outcome: Outcome, points: Game["points"] = null): string {
  const reason = TEXT[lang()].reasons[outcome.reason].replace(/^./, (first) => first.toUpperCase());
  return outcome.byPoints && points ? `${reason} · ${Object.values(points).join(" : ")}` : reason;
}

/** "Cho wins on points · Both passed · 61 : 58.5". */
export function endingText(outcome: Outcome, points: Game["points"] = null): string {
  return `${resultText(outcome)} · ${reasonText(outcome, points)}`;
}

/** Words that several screens use. */
export const words = strings({
  you: ["You", "나"],
  blackIsRed: [
    "By tradition the first side is called Black, although its pieces are red.",
    "전통에 따라 먼저 두는 쪽을 흑이라 부르지만 말은 빨간색입니다.",
  ],
  alone: [
    (move: string, kind: string) => `${move} (${kind} alone)`,
    (move: string, kind: string) => `${move} (${kind}만)`,
  ],
  isOver: [
    (result: string) => `The game is over in this position: ${result}.`,
    (result: string) => `이미 끝난 국면입니다: ${result}.`,
  ],
  computer: ["Computer", "컴퓨터"],
  level: [(level: number) => `Level ${level}`, (level: number) => `${level}단계`],
  moveCount: [(n: number) => (n === 1 ? "1 move" : `${n} moves`), (n: number) => `${n}수`],
  toMove: [(side: string) => `${side} to move`, (side: string) => `${side} 차례`],
  game: ["Game", "종목"],
  newGame: ["New game", "새 대국"],
  continue: ["Continue", "이어 두기"],
  analyse: ["Analyse", "분석"],
  review: ["Review", "복기"],
  editor: ["Position editor", "판 편집"],
  rules: ["Rules", "규칙"],
  flip: ["Flip the board", "판 돌리기"],
  share: ["Share", "공유"],
  pass: ["Pass", "한수쉼"],
  moves: ["Moves", "수순"],
  cancel: ["Cancel", "취소"],
  close: ["Close", "닫기"],
  delete: ["Delete", "삭제"],
  notSaving: [
    "Not saving: this browser's storage is full or blocked.",
    "저장되지 않고 있습니다. 브라우저 저장 공간이 가득 찼거나 차단되어 있습니다.",
  ],
});
