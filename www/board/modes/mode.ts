import type { Diagram, Side } from "../../lib/types.ts";
import type { MovePolicy } from "../input/move-handler.ts";

/** What the board is for at the moment: a game, a record, a puzzle or the editor. */
export interface Mode extends MovePolicy {
  /** The controls under the board. */
  readonly panel?: HTMLElement | undefined;
  /** The position shown, if it is not the game's. */
  readonly diagram?: Diagram;
  /** The side at the bottom, if the mode has one of its own. */
  readonly bottom?: Side;
  /** The game or the settings have changed. */
  update(): void;
  /** Stops all that runs, until the next update. */
  pause(): void;
  restart(): void;
  /** Walks through the game's moves: back for a negative number. */
  step?(plies: number): void;
  /** Shows the position after that many moves of the main line, or after its last. */
  goTo?(ply: number): void;
}
