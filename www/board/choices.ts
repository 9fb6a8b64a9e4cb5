/** The buttons that appear beside a piece that has been picked up. */

import type { PieceKind, Square } from "../lib/types.ts";
import { MEMBER_COLOURS } from "./art/marks.ts";
import { icon } from "./dom.ts";
import type { Entry } from "./entry.ts";
import type { Choice, Placing } from "./notices.ts";
import type { Scene, TargetKind } from "./scene.ts";
import type { Stage } from "./stage.ts";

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

/** Keeps a box off the squares that the player may click next, lest the click land on a button. */
export function placingFor(
  scene: Scene,
  own: (square: Square) => boolean,
  reach: Square[],
): Placing {
  const costs = new Map(scene.pieces.map(({ square }) => [square, own(square) ? 30 : 3]));
  for (const square of [...reach, ...(scene.targets?.keys() ?? [])]) costs.set(square, 100);
  if (scene.selected) costs.set(scene.selected, 1000);
  return { near: scene.selected, costs };
}
