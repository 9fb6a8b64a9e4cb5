import { type GameRecord, type RecordNode, variants } from "../../lib/index.ts";
import { button, el } from "../dom.ts";

/** Writes a record's moves, comments and variations into `list`. Returns each move's button. */
export function listMoves(
  list: HTMLElement,
  record: GameRecord,
  choose: (node: RecordNode) => void,
) {
  const buttons = new Map<RecordNode, HTMLElement>();
  const { sides, turn } = record.root.game();
  // Janggi records number every move; the others number each round.
  const everyMove = variants.find(({ id }) => id === record.variant)?.family === "janggi";
  const round = everyMove ? 1 : sides.length;

  const comment = (box: HTMLElement, { comment: words }: RecordNode) => {
    if (words) box.append(el("span", { part: "comment" }, words), " ");
  };
  const entry = (box: HTMLElement, node: RecordNode, ply: number, first: boolean) => {
    const number = Math.floor(ply / round) + 1;
    const prefix = ply % round === 0 ? `${number}. ` : first ? `${number}… ` : "";
    const marks = node.marks.filter((mark) => /^[!?]+$/.test(mark)).join("");
    const name = `${prefix}${node.move?.notation}${marks}`;
    const move = button({ part: "move" }, () => choose(node), name);
    buttons.set(node, move);
    box.append(move, " ");
    comment(box, node);
  };
  const line = (box: HTMLElement, after: RecordNode, firstPly: number, fresh: boolean) => {
    let [node, ply, first] = [after, firstPly, fresh];
    for (let main = node.children[0]; main; main = node.children[0]) {
      entry(box, main, ply, first);
      for (const other of node.children.slice(1)) {
        const variation = el("div", { part: "variation" });
        entry(variation, other, ply, true);
        line(variation, other, ply + 1, false);
        box.append(variation);
      }
      [node, ply, first] = [main, ply + 1, node.children.length > 1 || !!main.comment];
    }
  };

  list.replaceChildren();
  comment(list, record.root);
  line(list, record.root, everyMove ? 0 : sides.indexOf(turn), true);
  return buttons;
}
