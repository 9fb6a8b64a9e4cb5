/**
 * A record as a short text for a URL. Version 1 is `1`, then in the digits of base64url: the
 * variant, the declared ending, the length of the details, the details as JSON, a number for each
 * step, and a checksum.
 * A step is 0 or 1 for a parenthesis, or 2 more than the move's place among the sorted legal moves.
 */

import type { Origin } from "../../generated/types.ts";
import { failure, toHansuError, withErrorsIn, wrongArgument } from "../error.ts";
import type { GameRecord } from "../game.ts";
import { message } from "../messages.ts";
import { isPlainObject, plainCopy } from "../plain-data.ts";
import { resultOf } from "../result.ts";
import { type Ending, State } from "../state.ts";
import type { Lang, LanguageTag, Move } from "../types.ts";
import { variantData, variants } from "../variants.ts";
import { checkOptions, checkRecord, checkSize } from "./arguments.ts";
import { annotate, finish, type Notes, notesOf, type Summary, summaryOf } from "./fields.ts";
import { Digits, numberText, packed } from "./link-digits.ts";
import { shortOptions } from "./link-options.ts";
import { Grower, stepsOf } from "./steps.ts";

const CHECK_LENGTH = 4;

/** Options, tags, a result other than the game's own, and notes by step, with the root's at 0. */
interface Details {
  o?: object | undefined;
  t?: Summary["tags"];
  r?: Summary["result"];

  n?: Record<number, Notes>;
}

/** Links keep an ending's place in this list. */
function endings({ sides }: Origin): (Ending | undefined)[] {
  const losses = sides.flatMap((side): Ending[] => [
    { reason: "resignation", side },
    { reason: "time", side },
  ]);
  return [undefined, { reason: "agreement" }, ...losses];
}

/** In an order that does not depend on how the moves are generated. */
function sortedMoves(state: State): Move[] {
  const key = ({ from, to, id }: Move) => `${from} ${to} ${id}`;
  const keyed = state.legalMoves().map((move) => [key(move), move] as const);
  return keyed.sort(([one], [other]) => (one < other ? -1 : 1)).map(([, move]) => move);
}

/** Letters and digits only: chat programs cut a dash off the end of a link. */
function checksum(text: string): string {
  let sum = 0;
  for (let index = 0; index < text.length; index++) {
    sum = (sum * 131 + text.charCodeAt(index)) % 1_679_609;
  }
  return sum.toString(36).padStart(CHECK_LENGTH, "0");
}

/** The whole record in letters, digits, `-` and `_`: about one for each ply. */
export function writeLink(record: GameRecord): string {
  const lang = record?.lang ?? "en";
  checkRecord(record, lang);
  return withErrorsIn(lang, () => {
    const { tags, result, ending } = summaryOf(record, lang);
    const details: Details = { o: shortOptions(record.origin) };
    if (Object.keys(tags).length > 0) details.t = tags;
    if (result !== resultOf(record.game())) details.r = result;
    const grower = new Grower(new State(record.origin), lang);
    let [steps, squares] = ["", ""];
    [record.root, ...stepsOf(record.root, lang)].forEach((step, index) => {
      if (typeof step === "string") {
        steps += numberText(step === "(" ? 0 : 1);
        if (step === "(") grower.open();
        else grower.close();
        return;
      }
      const [notes, move] = [notesOf(step, lang), step.move];
      if (notes) details.n = Object.assign(details.n ?? {}, { [index]: notes });
      if (!move) return;
      steps += numberText(2 + sortedMoves(grower.state).findIndex(({ id }) => id === move.id));
      squares += move.from + move.to;
      grower.play(move.id);
    });
    const json = packed(JSON.stringify(details).slice(1, -1));
    const variant = numberText(variantData(record.variant).linkNumber);
    const declared = numberText(
      endings(record.origin).findIndex((known) => JSON.stringify(known) === JSON.stringify(ending)),
    );
    const body = `1${variant}${declared}${numberText(json.length)}${json}${steps}`;
    // With the squares in the sum, a change in the rules cannot turn a link into another game.
    return body + checksum(body + squares);
  });
}

/** Opens what `writeLink` gave. Throws `bad-record`. */
export function readLink(
  link: string,
  options: { lang?: LanguageTag | undefined } = {},
): GameRecord {
  const lang = checkOptions(options, {});
  if (typeof link !== "string") throw wrongArgument("link", message("expected-string"), lang);
  checkSize(link.length, lang);
  // A link ends in a letter or a digit, so any punctuation after it belongs to the sentence around it.
  const text = link.trim().replace(/(?<=\w)[^\w-]{1,8}$/, "");
  if (/^[2-9][\w-]{6}/.test(text)) {
    throw failure("bad-record", lang, message("link-newer"));
  }
  try {
    const record = text[0] === "1" && decoded(text, lang);
    if (record) return record;
  } catch (thrown) {
    const error = toHansuError(thrown, lang);
    if (error.code === "too-large") throw error;
  }
  throw failure("bad-record", lang, message("link-damaged"));
}

function decoded(text: string, lang: Lang): GameRecord | undefined {
  const body = text.slice(0, -CHECK_LENGTH);
  const digits = new Digits(body.slice(1));
  const linkNumber = digits.number();
  const variant = variants.find(({ id }) => variantData(id).linkNumber === linkNumber)?.id;
  const declared = digits.number();
  const { o = {}, t, r, n }: Details = JSON.parse(`{${digits.text(digits.number())}}`);
  if (!variant || !isPlainObject(o) || "ballot" in o) return undefined;
  const grower = new Grower(State.create(variant, plainCopy(o, lang)), lang);
  annotate(grower.node, n?.[0] ?? {});
  let squares = "";
  for (let index = 1; !digits.ended; index++) {
    const step = digits.number();
    if (step === 0 && grower.node !== grower.base) grower.open();
    else if (step === 1 && grower.replaced.length > 0) grower.close();
    else {
      const move = sortedMoves(grower.state)[step - 2];
      if (!move) return undefined;
      grower.play(move.id);
      annotate(grower.node, n?.[index] ?? {});
      squares += move.from + move.to;
    }
  }
  if (grower.replaced.length > 0 || body + checksum(body + squares) !== text) return undefined;
  return finish(grower, { tags: t, result: r, ending: endings(grower.state.origin)[declared] });
}
