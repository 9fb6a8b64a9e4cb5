/** The site's index.js. */
export * from "hansu";
