import type { RecordNode } from "hansu";
import type { ComponentChild } from "preact";
import { texts } from "../i18n/texts.ts";
import { moveText, numbersPlies, startsRound } from "../notation.ts";
import { useCurrentMoveInView } from "../ui/current-move.ts";
import type { Study } from "./study.ts";

const t = texts("analysis", "common");

/** The main line as running text, with comments, and variations set in under their move. */
export function Tree({ study }: { study: Study }) {
  const box = useCurrentMoveInView(study.node);
  const { root } = study.record;
  const [first] = root.children;
  return (
    <section ref={box} class="tree" aria-label={t("common-moves")}>
      {root.comment && <p class="comment">{root.comment}</p>}
      {first ? line(study, first, 0) : <p class="muted">{t("analysis-empty")}</p>}
    </section>
  );
}

/** `first` and its main line. `before` is the number of the round that the move before was in. */
function line(study: Study, first: RecordNode, before: number): ComponentChild[] {
  const { sides, variant } = study.game;
  const isByPly = numbersPlies(variant);
  const parts: ComponentChild[] = [];
  let round = before;
  let isInterrupted = true;
  for (let node: RecordNode | undefined = first; node?.move; node = node.children[0]) {
    const roundBefore = round;
    const opens = isByPly || startsRound(sides, node.parent?.move, node.move);
    if (opens) round++;
    const dots = isByPly || node.move.side === sides[0] ? "." : "…";
    parts.push(moveButton(study, node, opens || isInterrupted ? `${round}${dots}` : ""));
    if (node.comment) parts.push(<p class="comment">{node.comment}</p>);
    const [main, ...others] = node.parent?.children ?? [];
    const variations = node === main ? others : [];
    for (const other of variations) {
      parts.push(<div class="variation">{line(study, other, roundBefore)}</div>);
    }
    isInterrupted = Boolean(node.comment) || variations.length > 0;
  }
  return parts;
}

function moveButton(study: Study, node: RecordNode, number: string): ComponentChild {
  const isCurrent = node === study.node;
  // The Tab key reaches the moves that can follow, and so every variation, and skips the rest.
  const isNext = node.parent === study.node;
  return (
    <button
      type="button"
      class="move"
      aria-current={isCurrent ? "step" : undefined}
      tabIndex={isCurrent || isNext ? 0 : -1}
      onClick={() => study.goTo(node)}
    >
      {number && <span class="number">{number} </span>}
      {node.move && moveText(node.move)}
      {node.marks.map((mark) => (mark.startsWith("$") ? ` ${mark}` : mark)).join("")}
    </button>
  );
}
