import type { RecordNode, Side } from "hansu";
import { useMemo } from "preact/hooks";
import { clockText } from "../../shared/move-list.ts";
import { sideName } from "../names.ts";
import type { Study } from "./study.ts";

/** The time that each side has left at the move shown, in a record that has clocks. */
export function Clocks({ study: { record, node, game } }: { study: Study }) {
  const hasClocks = useMemo(() => record.mainLine().some(({ clock }) => clock !== null), [record]);
  if (!hasClocks) return null;
  const times = game.sides.map((side) => `${sideName(side)} ${timeOf(side, node)}`);
  return <p class="record-clocks muted">{times.join(" · ")}</p>;
}

function timeOf(side: Side, shown: RecordNode): string {
  let node = shown;
  while (node.parent && node.move?.side !== side) node = node.parent;
  const clock = node.move ? node.clock : null;
  return clock === null ? "–" : clockText(clock);
}
