/** The site's svg.js. */
export * from "hansu/svg";
