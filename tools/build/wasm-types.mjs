// Turns the declarations that tsify and wasm-bindgen write into those that the library exports.

/** One exported declaration, with its doc comment. */
const DECLARATION = /^(\/\*\*\n(?: \*.*\n)+)?export (\w+) (\w+)(?:.*\{\n(?: .*\n)*\}|.*;)$/gm;

/** The JavaScript library's names for Rust's types, where they differ. */
const NAMES = new Map([
  ["EndReason", "OutcomeReason"],
  ["Kind", "PieceKind"],
  ["Refusal", "RefusalReason"],
  ["Variant", "VariantId"],
]);

/** The types that callers fill in. All others are frozen or shared, and so are read-only. */
const WRITABLE = /(Options|Setups)$/;

/**
 * A module's types by name, and the declarations of its functions.
 * @param {string} text The declaration file that wasm-bindgen has written.
 */
export function readDeclarations(text) {
  /** @type {Map<string, string>} */
  const types = new Map();
  const functions = [];
  for (const [whole, , keyword, name = ""] of text.matchAll(DECLARATION)) {
    const renamed = changeCode(whole, rename);
    if (keyword === "function") {
      functions.push(renamed);
    } else {
      const exact = changeCode(renamed, withNull);
      types.set(rename(name), WRITABLE.test(name) ? exact : changeCode(exact, readOnly));
    }
  }
  return { types, functions };
}

/**
 * Changes each line that is not part of a comment.
 * @type {(text: string, change: (line: string) => string) => string}
 */
function changeCode(text, change) {
  return text.replace(/^(?!\s*\/?\*).*$/gm, change);
}

/** @param {string} line */
function rename(line) {
  return line.replace(/\b[A-Z]\w+/g, (name) => NAMES.get(name) ?? name);
}

/**
 * tsify takes Rust's `None` for `undefined`. Ours is `null`, or a field that is left out.
 * @param {string} line
 */
function withNull(line) {
  return line.replace(" | undefined", line.includes("?: ") ? "" : " | null");
}

/** @param {string} line */
function readOnly(line) {
  return line
    .replace(/(?<=^ +|[{;] )(?=\w+\??: )/g, "readonly ")
    .replace(/(\w+\[\])\[\]/g, "($1)[]")
    .replace(/(?=(\w+|\(.*\)|\[.*\])\[\])(?<!\w)/g, "readonly ");
}
