import type { GameRecord } from "../lib/game.ts";
import { playersOf, resultOf } from "../shared/headers.ts";
import { el } from "./dom.ts";
import { fileOf, gameIndexOf, type RecordFile } from "./source.ts";
import type { BoardUi } from "./ui.ts";

/** Keeps the games that the element was given, and lets the user choose one from a list. */
export class GameChooser {
  /** Those of the properties `record` and `records`. They take the place of the attribute's. */
  records: readonly GameRecord[] | null = null;
  readonly #host: HTMLElement;
  readonly #ui: BoardUi;
  readonly #list = el("select", { part: "games" });
  #file: RecordFile | undefined;
  /** The file whose games are in the list. */
  #listed: RecordFile | undefined;
  /** The `game-index` that the user chose last. */
  #chosen = 0;

  constructor(host: HTMLElement, ui: BoardUi) {
    this.#host = host;
    this.#ui = ui;
    this.#list.addEventListener("change", () => {
      this.#chosen = this.#list.selectedIndex + 1;
      host.setAttribute("game-index", `${this.#chosen}`);
      ui.emit("gameselect", { index: this.#chosen });
    });
  }

  /** The games, which are read only once while nothing but `game-index` changes. */
  file(): RecordFile | undefined {
    this.#file ??= this.records ?? fileOf(this.#host);
    // The user's choice in a longer file is no fault of the host's.
    const isGone = this.#chosen > (this.#file?.length ?? 0);
    if (isGone && this.#chosen === gameIndexOf(this.#host))
      this.#host.removeAttribute("game-index");
    return this.#file;
  }

  forgetFile(): void {
    this.#file = undefined;
  }

  /** The list, brought up to date. There is none for a single game. */
  render(): HTMLElement | undefined {
    const file = this.#file;
    if (!file || file.length < 2) return undefined;
    const list = this.#list;
    if (file !== this.#listed) {
      list.replaceChildren();
      for (const [index, game] of file.entries()) list.append(optionFor(game, index + 1));
      this.#listed = file;
    }
    list.selectedIndex = gameIndexOf(this.#host) - 1;
    list.ariaLabel = this.#ui.wording.text("board-games");
    return list;
  }
}

function optionFor(game: GameRecord | string, number: number): HTMLElement {
  const isBad = typeof game === "string";
  const parts = isBad ? [game] : [playersOf(game), resultOf(game)];
  const name = `${number}. ${parts.filter(Boolean).join(" · ")}`;
  return el("option", { value: `${number}`, ...(isBad && { disabled: "" }) }, name);
}
