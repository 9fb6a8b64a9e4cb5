/** The buttons with which a picked stack is moved whole, or by one member. */

import type { PieceKind } from "../../lib/types.ts";
import { MEMBER_COLOURS, type TargetKind } from "../art/marks.ts";
import { icon } from "../dom.ts";
import type { BoardUi } from "../ui.ts";
import type { Choice } from "../view/choice-bar.ts";
import type { PartialMove } from "./partial-move.ts";

/** The same shapes as the marks on each choice's targets. */
const MARKS: Record<string, string> = {
  together: "M5 6h12v12H5z",
  first: "M19 4v16L5 12z",
  second: "M6 4v16l14-8z",
};

function mark(ui: BoardUi, kind: TargetKind): SVGElement {
  const member = kind === "first" || kind === "second";
  const shape = icon(MARKS[kind] ?? "");
  shape.style.fill = member ? MEMBER_COLOURS[kind] : ui.view.style.colours.target;
  return shape;
}

export function memberChoices(
  ui: BoardUi,
  partial: PartialMove,
  choose: (member: PieceKind | null) => void,
): Choice[] {
  const { wording } = ui;
  const { side } = partial.piece;
  return partial.members.map((member) => ({
    name: member
      ? wording.text("board-alone", { kind: wording.kind(side, member) })
      : wording.text("board-together"),
    content: [
      mark(ui, partial.markOf(member)),
      member ? ui.icon({ side, kinds: [member] }) : wording.text("board-together"),
    ],
    pressed: member === partial.member,
    choose: () => choose(member),
  }));
}
