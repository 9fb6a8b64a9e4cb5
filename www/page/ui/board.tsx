import type { Diagram, Game, GameRecord, RuleOptions, Side, VariantId } from "hansu";
import type {
  BoardEventDetails,
  BoardMode,
  Brush,
  ClockReader,
  HansuBoard,
  Pen,
  Shape,
} from "hansu/board";
import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { language } from "../i18n/texts.ts";
import { boardCoordinates } from "../notation.ts";
import { settings } from "../settings/settings.ts";

type Listeners = { [Name in keyof BoardEventDetails]?: (detail: BoardEventDetails[Name]) => void };

/** The element's properties. They are set in the order given, and only when they change. */
interface Properties {
  variant?: VariantId;
  rules?: RuleOptions;
  game?: Game;
  record?: GameRecord;
  mode?: BoardMode;
  diagram?: Diagram;
  brush?: Brush;
  orientation?: Side;
  level?: number;
  clock?: ClockReader;
  movable?: string | null;
  computer?: string | null;
  shapes?: readonly Shape[];
  drawable?: boolean;
  pen?: Pen | null;
  coordinates?: "none";
}

interface Props extends Properties {
  on?: Listeners;
  element?: RefObject<HansuBoard | null>;
  /** Laid over the board. */
  children?: ComponentChildren;
}

/** A `<hansu-board>` that follows the user's settings, in a box of the board's own shape. */
export function Board({ on = {}, element, children, ...given }: Props) {
  const [board] = useState(() => document.createElement("hansu-board") as HansuBoard);
  const slot = useRef<HTMLDivElement>(null);
  const applied = useRef<Record<string, unknown>>({});
  const wanted: Record<string, unknown> = { ...fromSettings(), ...given };

  useLayoutEffect(() => {
    const abort = new AbortController();
    for (const [type, listener] of Object.entries(on)) {
      const handle = (event: Event) => {
        // A screen that shows a refusal itself also says it, so the board must not.
        if (type === "refusal") event.preventDefault();
        listener((event as CustomEvent).detail as never);
      };
      board.addEventListener(type, handle, { signal: abort.signal });
    }
    // New rules open a new editor, which needs the position again.
    if (wanted.rules !== applied.current.rules) delete applied.current.diagram;
    const changes = Object.entries(wanted).filter(([key, value]) => value !== applied.current[key]);
    applied.current = wanted;
    for (const [key, value] of changes) Reflect.set(board, key, value ?? null);
    if (!board.parentNode) slot.current?.append(board);
    if (element) element.current = board;
    slot.current?.parentElement?.style.setProperty("--ratio", String(board.aspectRatio));
    return () => abort.abort();
  });

  return (
    <div class="board">
      <div ref={slot} />
      {children}
    </div>
  );
}

/** A board that is only a picture: no coordinates, no focus, nothing for a screen reader. */
export function Thumbnail({ game }: { game: Game }) {
  return (
    <div class="thumbnail" inert>
      <Board game={game} mode="view" orientation={game.sides[0]} coordinates="none" />
    </div>
  );
}

function fromSettings() {
  const { script, theme, contrast } = settings.value;
  return {
    lang: language.value,
    script,
    controls: "none",
    theme: contrast ? "contrast" : theme,
    coordinates: boardCoordinates(),
  };
}
