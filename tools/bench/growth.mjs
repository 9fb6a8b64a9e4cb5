// Files that are as hard on the reader as their size allows.

/** @typedef {[head: string, part: string | ((index: number) => string), tail?: string]} Pattern */

const KINGS = "W:WKe4:Ba5,f7,e5,f2,e3,Kd1,d6,g5,g3,d4,c5,b3,f4,c2,f8,h6";
const PDN = '[GameType "20"]\n';
const JSON_GAME = '{"version":1,"variant":"international","moves":';

/** A little less than a game may have. */
const GAME_BYTES = 8e6;

/** @type {(pattern: Pattern, bytes: number) => string} */
function filled([head, part, tail = ""], bytes) {
  const size = Buffer.byteLength(typeof part === "string" ? part : part(bytes));
  const count = Math.floor((bytes - Buffer.byteLength(head + tail)) / size);
  if (typeof part === "string") return head + part.repeat(count) + tail;
  return head + Array.from({ length: count }, (_, index) => part(index)).join("") + tail;
}

/**
 * A file of games that are each as long as the limit allows.
 * @type {(pattern: Pattern, separator?: string) => (bytes: number) => string}
 */
function longGames(pattern, separator = "") {
  return (bytes) => {
    const games = Math.ceil(bytes / GAME_BYTES);
    const text = Array(games)
      .fill(filled(pattern, bytes / games - 2))
      .join(separator);
    return separator ? `[${text}]` : text;
  };
}

/** @type {(pattern: Pattern) => (bytes: number) => string} */
function repeated(pattern) {
  return (bytes) => filled(pattern, bytes);
}

/** Each makes a file of about so many bytes. */
export const HARD_FILES = {
  "one-move games": repeated(["", "1. 32-28 *\n"]),
  "tagged one-move games": repeated(["", `${PDN}1. 32-28 *\n`]),
  "illegal games": repeated(["", "1. c3-d4 f6-f2 *\n"]),
  "bare FENs": repeated(["", (index) => `W:W${31 + (index % 20)},K26,27,28,29:B6,7,8,9,K10,11\n`]),
  tags: repeated(["", (index) => `${index % 900 ? "" : "*"}[T${index} ""]`]),
  "ever new tags": repeated(["", (index) => `${index % 100 ? "" : "*"}[T${index} ""]`]),
  "a fan of variations": longGames([`${PDN}1. 32-28 `, "(33-28)", " *\n"]),
  "a fan of long captures": longGames([`${PDN}[FEN "W:W42:B1,28,38"] 42x22 `, "(42x22)", " *\n"]),
  "a run of marks": longGames([`${PDN}1. 32-28 `, "$1", " *\n"]),
  "a run of comments": longGames([`${PDN}1. 32-28 `, "(33-28{a})", " *\n"]),
  "Turkish kings": repeated([
    "",
    (index) => `[GameType "30"][FEN "${KINGS.replace("a5", index % 2 ? "a5" : "Ka5")}"] e4-e3 *\n`,
  ]),
  "JSON variations": longGames(
    [`${JSON_GAME}[{"move":"32-28","variations":[`, '["33-28"],', "[]]}]}"],
    ",",
  ),
  "JSON marks": longGames([`${JSON_GAME}[{"move":"32-28","marks":[`, '"!",', '"!"]}]}'], ","),
  "JSON numbers": repeated(['{"version":1,"games":[', "0,", "0]}"]),
};
