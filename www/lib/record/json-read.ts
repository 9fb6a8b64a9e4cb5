/** Reads our JSON: a file of records, what `game.toJSON()` gave, or a list of those. */

import { failure, toHansuError } from "../error.ts";
import type { GameRecord } from "../game.ts";
import { message } from "../messages.ts";
import { isPlainObject, plainCopy, textArgument } from "../plain-data.ts";
import { State } from "../state.ts";
import type { GameOptions, Lang } from "../types.ts";
import { annotate, damaged, finish } from "./fields.ts";
import { membersAt, offsetOf, placesIn } from "./json-text.ts";
import { Grower } from "./steps.ts";
import type { Reading } from "./types.ts";

/** A title may come first. A PDN comment may start with a quotation too, but not with our keys. */
const OPENING =
  /^([^{"\n]*\n)*?\s*(?=(\[\s*)?\{\s*(["“”])(format|version|games|variant|rules|fen|moves|ending|lang|tags|result|comment)["“”]\s*:)/;

/** A line that is being read: its next item, and the last item's variations that are still due. */
interface Frame {
  readonly items: unknown[];
  index: number;
  variations: unknown[];
  variation: number;
}

/** Nothing if the text is not our JSON. */
export function readJson(input: string, lang: Lang): Reading | undefined {
  const opening = OPENING.exec(input.slice(0, 1000));
  if (!opening) return undefined;
  const text = opening[3] === '"' ? input : input.replace(/[“”]/g, '"');
  const reading: Reading = { games: [], errors: [], warnings: [] };
  const placeOf = placesIn(text);
  const fail = (game: number, offset: number, thrown: unknown) => {
    const { code, message } = toHansuError(thrown, lang);
    const kept = code === "too-large" ? code : "bad-record";
    reading.errors.push({ game, ...placeOf(offset), message, code: kept });
  };
  const start = opening[0].length;
  const top = membersAt(text, start);
  const [list, version] = ["games", "version"].map((name) => top.find(({ key }) => key === name));
  try {
    if (list) checkVersion(version && Number(text.slice(version.start, version.end)), lang);
    if (list && text[list.start] !== "[") throw damaged("games", lang);
  } catch (thrown) {
    fail(1, start, thrown);
    return reading;
  }
  const alone = [{ start, end: text.length }];
  const parts = list ? membersAt(text, list.start) : text[start] === "[" ? top : alone;
  parts.forEach(({ start, end }, index) => {
    const [source, frames] = [text.slice(start, end), [] as Frame[]];
    try {
      const data = parse(source);
      if (!isPlainObject(data)) throw damaged("game", lang);
      if (!list) checkVersion(data.version, lang);
      reading.games.push(grow(data, frames, lang));
    } catch (thrown) {
      if (thrown instanceof SyntaxError) {
        const error = failure("bad-record", lang, message("record-not-json"));
        fail(index + 1, start + Number(/position (\d+)/.exec(thrown.message)?.[1] ?? 0), error);
      } else {
        const path = frames.flatMap((frame) => [
          frame.index - 1,
          "variations",
          frame.variation - 1,
        ]);
        const offset = path.length > 0 ? offsetOf(source, 0, ["moves", ...path.slice(0, -2)]) : 0;
        fail(index + 1, start + offset, thrown);
      }
    }
  });
  return reading;
}

function parse(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    // A web page indents with no-break spaces.
    return JSON.parse(source.replaceAll("\u00a0", " "));
  }
}

function checkVersion(version: unknown, lang: Lang): void {
  if (version === 1) return;
  if (!Number.isFinite(version)) throw damaged("version", lang);
  throw failure("bad-record", lang, message("record-version", { version: String(version) }));
}

/** After an error, `frames` leads to the move that caused it. */
function grow(data: Record<string, unknown>, frames: Frame[], lang: Lang): GameRecord {
  const { variant, rules, fen } = data;
  const grower = new Grower(
    State.create(textArgument(variant), plainCopy({ rules, fen } as GameOptions, lang)),
    lang,
  );
  const enter = (items: unknown, field: string) => {
    if (!Array.isArray(items)) throw damaged(field, lang);
    frames.push({ items, index: 0, variations: [], variation: 0 });
  };
  annotate(grower.node, data);
  enter(data.moves, "moves");
  for (let frame = frames.at(-1); frame; frame = frames.at(-1)) {
    if (frame.variation < frame.variations.length) {
      grower.open();
      enter(frame.variations[frame.variation++], "variations");
    } else if (frame.index < frame.items.length) {
      const item = frame.items[frame.index++];
      const fields = isPlainObject(item) ? item : { move: item };
      play(grower, textArgument(fields.move), lang);
      annotate(grower.node, fields);
      const { variations = [] } = fields;
      if (!Array.isArray(variations)) throw damaged("variations", lang);
      [frame.variations, frame.variation] = [variations, 0];
    } else {
      frames.pop();
      if (frames.length > 0) grower.close();
    }
  }
  return finish(grower, data);
}

function play(grower: Grower, text: string, lang: Lang): void {
  try {
    grower.play(text);
  } catch (thrown) {
    const { code, message: cause } = toHansuError(thrown, lang);
    const ply = grower.state.moves.length + 1;
    throw failure(code, lang, message("record-at-ply", { ply, text: text.slice(0, 40), cause }));
  }
}
