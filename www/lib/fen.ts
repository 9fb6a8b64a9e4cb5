import { withErrorsIn } from "./error.ts";
import { plainCopy, textArgument } from "./plain-data.ts";
import type { Diagram, RuleOptions, VariantId } from "./types.ts";
import { core } from "./wasm.ts";

/** The pieces and the turn in a FEN. The position need not be possible: `new Game` checks that. */
export function readFen(variant: VariantId, fen: string, rules?: RuleOptions): Diagram {
  const options = plainCopy({ rules }, "en");
  return withErrorsIn("en", () =>
    core().read_fen(textArgument(variant), options, textArgument(fen)),
  );
}

/** The FEN of some pieces and a turn. The position need not be possible. */
export function writeFen(variant: VariantId, diagram: Diagram, rules?: RuleOptions): string {
  const options = plainCopy({ rules }, "en");
  const pieces = plainCopy(diagram, "en", "bad-position");
  return withErrorsIn("en", () => core().write_fen(textArgument(variant), options, pieces));
}
