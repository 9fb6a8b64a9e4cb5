import type { GameRecord } from "../../lib/game.ts";
import type { RecordNode } from "../../lib/record-node.ts";
import { clockText, type ListItem, listRecord } from "../../shared/move-list.ts";
import { button, el } from "../dom.ts";

/** Writes a record's moves, comments and variations into `list`. Returns each move's button. */
export function renderMoveList(
  list: HTMLElement,
  { root }: GameRecord,
  choose: (node: RecordNode) => void,
): Map<RecordNode, HTMLElement> {
  const buttons = new Map<RecordNode, HTMLElement>();

  const render = (box: HTMLElement, items: readonly ListItem[]) => {
    for (const item of items) {
      if (item.type === "variation") {
        render(box.appendChild(el("div", { part: "variation" })), item.items);
      } else if (item.type === "comment") {
        box.append(el("span", { part: "comment" }, item.text), " ");
      } else {
        const { node, move, label } = item;
        const marks = node.marks.filter((mark) => /^[!?]+$/.test(mark)).join("");
        const name = `${label} ${move.notation}${marks}`.trimStart();
        const element = button({ part: "move" }, () => choose(node), name);
        if (node.clock !== null) element.title = clockText(node.clock);
        buttons.set(node, element);
        box.append(element, " ");
      }
    }
  };

  list.replaceChildren();
  render(list, listRecord(root, root.game()));
  return buttons;
}
