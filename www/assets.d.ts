/** The file types that the bundler reads besides scripts. */

declare module "*.css";

/** A style sheet's text, which then loads with the module that imports it. */
declare module "*.css?inline" {
  const text: string;
  export default text;
}

/** True in dist/hansu.html, which has no other file beside it. */
declare const SINGLE_FILE: boolean;

/** The address of a module as a worker's script. Empty in the single file, which has no such scripts. */
declare module "*?worker-url" {
  const url: string;
  export default url;
}
