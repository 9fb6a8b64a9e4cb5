import { readFen, writeFen } from "../../lib/fen.ts";
import type { Game } from "../../lib/game.ts";
import type { Diagram } from "../../lib/types.ts";
import type { BoardUi } from "../ui.ts";
import type { Mode } from "./mode.ts";

/** The diagram as a FEN holds it. The library throws at a square or piece that the game lacks. */
export function checkedDiagram(
  { variant, rules }: Pick<Game, "variant" | "rules">,
  diagram: Diagram,
): Diagram {
  return readFen(variant, writeFen(variant, diagram, rules), rules);
}

/** Only shows a position, which need not be possible. */
export class DiagramMode implements Mode {
  readonly diagram: Diagram;
  readonly #ui: BoardUi;

  constructor(ui: BoardUi, diagram: Diagram) {
    this.#ui = ui;
    this.diagram = diagram;
  }

  update(): void {
    this.#ui.show({ pieces: this.diagram.pieces });
  }

  mayMove = (): boolean => false;
  accept = (): boolean => false;
  pause(): void {}
  restart(): void {}
}
