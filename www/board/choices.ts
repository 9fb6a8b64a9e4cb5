/** The buttons that appear beside a piece that has been picked up. */

import type { PieceKind, Square } from "../lib/types.ts";
import { icon } from "./dom.ts";
import type { Entry } from "./entry.ts";
import type { Choice, Placing } from "./notices.ts";
import type { Scene } from "./scene.ts";
import type { Stage } from "./stage.ts";

/** The same shapes as the marks on each choice's targets. */
const MARKS: Record<string, string> = {
  together: "M7 7h10v10H7z",
  first: "M17 6v12L6 12z",
  second: "M7 6v12l11-6z",
};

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
      icon(MARKS[entry.markOf(member)] ?? ""),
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
