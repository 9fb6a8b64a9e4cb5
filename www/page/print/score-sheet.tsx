import { Game, type GameRecord, type RecordNode, type Side } from "hansu";
import { toSvg } from "hansu/svg";
import type { ComponentChild } from "preact";
import { detailsOf, playersOf, resultOf, TAG_NAMES, tagOf } from "../../shared/headers.ts";
import { type ListItem, listRecord } from "../../shared/move-list.ts";
import { variantInfo } from "../../shared/variant-info.ts";
import { libraryLanguage, texts } from "../i18n/texts.ts";
import { endingText, openingOf, variantName } from "../names.ts";
import { boardCoordinates, markedMoveText, moveText } from "../notation.ts";
import { settings } from "../settings/settings.ts";

const t = texts("print");

export interface Printable {
  readonly record: GameRecord;
  /** The side at the bottom of the diagrams. */
  readonly side: Side;
}

type MoveItem = Extract<ListItem, { type: "move" }>;

/** A game for paper: its main line in columns, with its comments, variations and diagrams. */
export function ScoreSheet({ record, side }: Printable) {
  const { root, variant, rules } = record;
  const game = record.game();
  const last = record.mainLine().at(-1) ?? root;
  const hasChoiceOfStart = variantInfo(variant).setups.length > 0;
  const isSetUp = hasChoiceOfStart || record.fen !== new Game(variant, { rules }).fen;
  const names = [tagOf(record, TAG_NAMES.name), playersOf(record), variantName(variant)];
  const [title, ...others] = names.filter(Boolean);
  const details = detailsOf(record, (round) => t("print-round", { round }));
  const ending = [resultOf(record), game.outcome && endingText(game.outcome, game.points)];
  return (
    <article class="score-sheet" style={{ "--sides": game.sides.length }}>
      <header>
        <h1>{title}</h1>
        <p>{[...others, openingOf(game), details].filter(Boolean).join(" · ")}</p>
      </header>
      {(isSetUp || root === last || hasDiagram(root)) && (
        <Diagram node={root} side={side} caption={t("print-start")} />
      )}
      {mainLine(listRecord(root, game), game.sides, side)}
      {last !== root && !hasDiagram(last) && (
        <Diagram node={last} side={side} caption={t("print-end")} />
      )}
      <p class="result">{ending.filter(Boolean).join(" · ")}</p>
    </article>
  );
}

/** Whether the position after a move is shown: it has been drawn on, or the move has a strong mark. */
function hasDiagram({ shapes, marks }: RecordNode): boolean {
  return shapes.length > 0 || marks.includes("!!") || marks.includes("??");
}

/** A row for each round, with a column for each side. Whatever follows a move ends its row. */
function mainLine(
  items: readonly ListItem[],
  sides: readonly Side[],
  bottom: Side,
): ComponentChild[] {
  const blocks: ComponentChild[] = [];
  let row: MoveItem[] = [];
  const columnOf = ({ move }: MoveItem) => sides.indexOf(move.side) + 1;
  const endRow = () => {
    const cells = row.map((item) => (
      <span key={item.node.ply} style={{ gridColumn: columnOf(item) }}>
        <span class="number">{item.label}</span> {markedMoveText(item.node)}
      </span>
    ));
    if (cells.length > 0) blocks.push(<p class="round">{cells}</p>);
    row = [];
  };
  for (const item of items) {
    const previous = row.at(-1);
    if (item.type !== "move" || (previous && columnOf(item) <= columnOf(previous))) endRow();
    if (item.type === "comment") blocks.push(<p>{item.text}</p>);
    else if (item.type === "variation") blocks.push(variation(item.items, bottom));
    else row.push(item);
    if (item.type !== "move" || !hasDiagram(item.node)) continue;
    endRow();
    blocks.push(diagramAfter(item, bottom));
  }
  endRow();
  return blocks;
}

/** Running text, with the variations in it set further in. */
function variation(items: readonly ListItem[], bottom: Side): ComponentChild {
  const parts = items.map((item) => {
    if (item.type === "comment") return `${item.text} `;
    if (item.type === "variation") return variation(item.items, bottom);
    const text = `${item.label} ${markedMoveText(item.node)}`.trim();
    return [
      <b key="move">{text}</b>,
      " ",
      item.node.shapes.length > 0 && diagramAfter(item, bottom),
    ];
  });
  return <div class="side-line">{parts}</div>;
}

function diagramAfter({ node, move }: MoveItem, side: Side): ComponentChild {
  return <Diagram node={node} side={side} caption={t("print-after", { move: moveText(move) })} />;
}

function Diagram({ node, side, caption }: { node: RecordNode; side: Side; caption: string }) {
  const svg = toSvg(node.game(), {
    orientation: side,
    // It is the clearest in black and white.
    theme: "contrast",
    script: settings.peek().script,
    coordinates: boardCoordinates(),
    shapes: node.shapes,
    lang: libraryLanguage(),
  });
  // An `img` would still be loading when the page is printed. `toSvg` escapes all text.
  return (
    <figure>
      <div dangerouslySetInnerHTML={{ __html: svg }} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
