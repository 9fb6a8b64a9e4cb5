import type { RecordNode } from "hansu";
import type { ComponentChild } from "preact";
import { type ListItem, listRecord } from "../../shared/move-list.ts";
import { texts } from "../i18n/texts.ts";
import { markedMoveText } from "../notation.ts";
import { useCurrentMoveInView } from "../ui/current-move.ts";
import type { Study } from "./study.ts";

const t = texts("analysis", "common");

/** The main line as running text, with comments, and variations set in under their move. */
export function Tree({ study }: { study: Study }) {
  const box = useCurrentMoveInView(study.node);
  const { root } = study.record;
  return (
    <section ref={box} class="tree" aria-label={t("common-moves")}>
      {render(study, listRecord(root, study.game))}
      {root.children.length === 0 && <p class="muted">{t("analysis-empty")}</p>}
    </section>
  );
}

function render(study: Study, items: readonly ListItem[]): ComponentChild[] {
  return items.map((item) => {
    if (item.type === "move") return moveButton(study, item.node, item.label);
    if (item.type === "comment") return <p class="comment">{item.text}</p>;
    return <div class="variation">{render(study, item.items)}</div>;
  });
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
      {markedMoveText(node)}
    </button>
  );
}
