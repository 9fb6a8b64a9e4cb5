import { clipped, isRecord, langOf, nameOf, toJson, translated } from "./boundary.ts";
import { failure, HansuError } from "./error.ts";
import { type Ending, State } from "./state.ts";
import type { Lang } from "./types.ts";

/** Rebuilds a game from what `toJSON` gave, checking every move. */
export function readGameData(input: unknown): { state: State; lang: Lang } {
  const data = typeof input === "string" ? parse(input) : input;
  const lang = langOf(data);
  const bad = (en: string, ko: string): HansuError => failure("bad-record", lang, en, ko);
  if (!isRecord(data) || typeof data.version !== "number") {
    throw bad(
      "This is not a saved game: it has no version.",
      "저장된 대국이 아닙니다: version이 없습니다.",
    );
  }
  const { version, variant, rules, fen, moves, ending } = data;
  if (version !== 1) {
    throw bad(
      `This game has format version ${version}, and this release reads version 1.`,
      `이 대국의 형식은 ${version}판인데, 지금 버전은 1판만 읽습니다.`,
    );
  }
  if (typeof fen !== "string" || !Array.isArray(moves) || (ending != null && !isEnding(ending))) {
    throw bad(
      "The saved game's fen, moves or ending is missing or damaged.",
      "저장된 대국의 fen, moves 또는 ending이 없거나 손상되었습니다.",
    );
  }
  let place = "";
  try {
    const state = State.create(nameOf(variant), toJson({ rules, fen }, lang));
    for (const move of moves) {
      const ply = state.moves.length + 1;
      place = lang === "ko" ? `${ply}수째: ` : `Ply ${ply}: `;
      state.play(nameOf(move));
    }
    place = "";
    if (ending != null) state.declare(copyOf(ending));
    return { state, lang };
  } catch (thrown) {
    const { code, message } = translated(thrown, lang);
    throw new HansuError(code === "too-large" ? code : "bad-record", place + message);
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new HansuError("bad-record", "The saved game is not JSON.", { cause });
  }
}

export function isEnding(value: unknown): value is Ending {
  if (!isRecord(value)) return false;
  const forfeits = value.reason === "resignation" || value.reason === "time";
  return forfeits ? typeof value.side === "string" : value.reason === "agreement";
}

export function copyOf(ending: Ending): Ending {
  if (ending.reason === "agreement") return { reason: ending.reason };
  return { reason: ending.reason, side: clipped(ending.side) as typeof ending.side };
}
