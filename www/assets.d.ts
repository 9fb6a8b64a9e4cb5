/** The file types that the bundler reads besides scripts. */

declare module "*.css";

/** The file's text. */
declare module "*.txt" {
  const text: string;
  export default text;
}

/** The file's text. */
declare module "*.svg" {
  const text: string;
  export default text;
}

/** The file's bytes, deflated and in base64: give them to `unpack`. */
declare module "*.bin" {
  const packed: string;
  export default packed;
}

/** The file's bytes, smaller but slower to pack than a `.bin`: give them to `unpackBrotli`. */
declare module "*?brotli" {
  const packed: string;
  export default packed;
}

/** The module, bundled with all that it imports into the text of one script. */
declare module "*?script" {
  const source: string;
  export default source;
}

/** True in dist/hansu.html, which has no other file beside it. */
declare const SINGLE_FILE: boolean;
