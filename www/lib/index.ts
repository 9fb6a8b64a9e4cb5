export { HansuError } from "./error.ts";
export { readFen, writeFen } from "./fen.ts";
export { Game } from "./game.ts";
export type * from "./types.ts";
export { variants } from "./variants.ts";
