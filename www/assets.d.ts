/** The file types that the bundler reads besides scripts. */

declare module "*.css";

/** True in dist/hansu.html, which has no other file beside it. */
declare const SINGLE_FILE: boolean;
