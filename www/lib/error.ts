import type { ErrorCode, Lang, Move, RefusalReason } from "./types.ts";

/** Everything that the library throws. After one, every game is as it was. */
export class HansuError extends Error {
  override readonly name = "HansuError";
  readonly code: ErrorCode;
  /** For a refused move, the rule that it broke. */
  readonly reason: RefusalReason | null;
  /** For a refused move, the legal moves that the player may have meant. */
  readonly candidates: readonly Move[];

  constructor(
    code: ErrorCode,
    message: string,
    details: { reason?: RefusalReason | null; candidates?: readonly Move[]; cause?: unknown } = {},
  ) {
    super(message, "cause" in details ? { cause: details.cause } : {});
    this.code = code;
    this.reason = details.reason ?? null;
    this.candidates = details.candidates ?? [];
  }
}

/** @internal An error in the caller's language. */
export function failure(
  code: ErrorCode,
  lang: Lang,
  en: string,
  ko: string,
  reason?: RefusalReason,
): HansuError {
  return new HansuError(code, lang === "ko" ? ko : en, { reason });
}
