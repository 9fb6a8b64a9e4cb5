import type { WasmError } from "../generated/types.ts";
import { frozen } from "./frozen.ts";
import { format, type Message, message } from "./messages.ts";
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
  cause: Message,
  details?: ConstructorParameters<typeof HansuError>[2],
): HansuError {
  return new HansuError(code, format(lang, cause), details);
}

/** @internal */
export function wrongArgument(name: string, expected: Message, lang: Lang): HansuError {
  return failure("bad-option", lang, message("argument-wrong", { name, expected }));
}

/** @internal What the host says of a failure. It is passed on in the host's own words. */
export function hostText(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** @internal Whatever a call into the wasm has thrown, as the error that the caller gets. */
export function toHansuError(thrown: unknown, lang: Lang): HansuError {
  if (thrown instanceof HansuError) return thrown;
  if (isWasmError(thrown)) {
    const { code, reason, candidates } = thrown;
    return failure(code, lang, thrown.message, { reason, candidates: frozen(candidates) });
  }
  const cause = message("load-rules", { cause: String(thrown) });
  return failure("load-failed", lang, cause, { cause: thrown });
}

/** Anything else is the host's own error, as when it forbids WebAssembly. */
function isWasmError(thrown: unknown): thrown is WasmError {
  return Array.isArray((thrown as Partial<WasmError> | null)?.candidates);
}

/** @internal Runs calls into the rules' wasm, and words what they throw. */
export function withErrorsIn<T>(lang: Lang, action: () => T): T {
  try {
    return action();
  } catch (thrown) {
    throw toHansuError(thrown, lang);
  }
}
