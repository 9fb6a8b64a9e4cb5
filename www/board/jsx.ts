/** Typings for `<hansu-board>` in React, Preact and any JSX that uses the global namespace. */

import type { Game, GameRecord } from "../lib/game.ts";
import type { Diagram, RuleOptions, Side, VariantId } from "../lib/types.ts";
import type { HansuBoard } from "./element.ts";
import type {
  BoardControls,
  BoardCoordinates,
  BoardEventMap,
  BoardMode,
  BoardTheme,
  Brush,
  ClockReader,
  Pen,
  PieceImages,
  PieceScript,
  Shape,
} from "./types.ts";

type Handlers = {
  [Name in keyof BoardEventMap as `on${Name}`]?: (event: BoardEventMap[Name]) => void;
};

export interface BoardProps extends Handlers {
  variant?: VariantId;
  fen?: string;
  rules?: RuleOptions | string;
  record?: GameRecord | string;
  records?: readonly GameRecord[];
  mode?: BoardMode;
  computer?: string;
  movable?: string;
  level?: number | `${number}`;
  orientation?: Side;
  lang?: string;
  theme?: BoardTheme;
  script?: PieceScript;
  coordinates?: BoardCoordinates;
  controls?: BoardControls;
  ply?: number | `${number}` | "last";
  gameIndex?: number;
  "game-index"?: number | `${number}`;
  autoplay?: number | `${number}` | boolean;
  drawable?: boolean;
  pen?: Pen | null;
  premove?: boolean;
  pieceImages?: PieceImages | string;
  game?: Game;
  shapes?: readonly Shape[] | string;
  diagram?: Diagram | string;
  brush?: Brush;
  clock?: ClockReader;

  id?: string;
  class?: string;
  className?: string;
  style?: string | object;
  slot?: string;
  title?: string;
  hidden?: boolean;
  inert?: boolean;
  key?: string | number;
  ref?: { current: HansuBoard | null | undefined } | ((board: HansuBoard | null) => void) | null;
}

interface Elements {
  "hansu-board": BoardProps;
}

// biome-ignore lint/suspicious/noTsIgnore: React is found only where the user has installed it
// @ts-ignore
declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}

// biome-ignore lint/suspicious/noTsIgnore: as for React
// @ts-ignore
declare module "preact" {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}

declare global {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}
