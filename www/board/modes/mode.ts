import type { Side } from "../../lib/types.ts";
import type { MovePolicy } from "../input/move-handler.ts";

/** What the board is for at the moment: a game, a record, a puzzle or the editor. */
export interface Mode extends MovePolicy {
  /** The controls under the board. */
  readonly panel?: HTMLElement;
  /** The side at the bottom, if the mode has one of its own. */
  readonly bottom?: Side;
  /** The game or the settings have changed. */
  update(): void;
  /** Stops all that runs, until the next update. */
  pause(): void;
  restart(): void;
}
