/** The buttons with which a picked stack is moved whole, or by one member. */

import type { PieceKind } from "../../lib/types.ts";
import { MEMBER_COLOURS } from "../art/marks.ts";
import type { Choice } from "../view/choice-bar.ts";
import { icon } from "../dom.ts";
import type { Entry } from "./partial-move.ts";
import type { TargetKind } from "../view/scene.ts";
import type { Stage } from "../ui.ts";

/** The same shapes as the marks on each choice's targets. */
const MARKS: Record<string, string> = {
  together: "M5 6h12v12H5z",
  first: "M19 4v16L5 12z",
  second: "M6 4v16l14-8z",
};

function mark(stage: Stage, kind: TargetKind): SVGElement {
  const member = kind === "first" || kind === "second";
  const shape = icon(MARKS[kind] ?? "");
  shape.style.fill = member ? MEMBER_COLOURS[kind] : stage.view.style.colours.target;
  return shape;
}

export function memberChoices(
  stage: Stage,
  entry: Entry,
  choose: (member: PieceKind | null) => void,
): Choice[] {
  const { speech } = stage;
  const { side } = entry.piece;
  return entry.members.map((member) => ({
    name: member ? speech.text.alone(speech.kind(side, member)) : speech.text.together,
    content: [
      mark(stage, entry.markOf(member)),
      member ? stage.icon({ side, kinds: [member] }) : speech.text.together,
    ],
    pressed: member === entry.member,
    choose: () => choose(member),
  }));
}
