/** The site's board.js. */
export * from "hansu/board";
