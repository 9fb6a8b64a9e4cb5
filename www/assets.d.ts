/** The file types that the bundler reads besides scripts. */

declare module "*.css";

/** True in dist/hansu.html, which has no other file beside it. */
declare const SINGLE_FILE: boolean;

/** The address of a module as a worker's script. Empty in the single file, which has no such scripts. */
declare module "*?worker-url" {
  const url: string;
  export default url;
}
