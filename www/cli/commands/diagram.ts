import { Game, type RuleOptions, readFen, type VariantId } from "hansu";
import { type SvgOptions, toSvg } from "hansu/svg";
import { type Command, UsageError } from "../command.ts";
import { lang, message } from "../messages.ts";

export const diagram: Command = {
  usage:
    "VARIANT [FEN] [--orientation SIDE] [--theme NAME] [--script NAME] [--coordinates NAME] [--shapes JSON] [--width PIXELS] [--title TEXT] [--rules JSON]",
  about: message("cli-diagram-about"),
  options: ["orientation", "theme", "script", "coordinates", "shapes", "width", "title", "rules"],
  words: [1, 2],
  run([id, fen], { shapes, width, rules: rulesText, ...looks }) {
    const variant = id as VariantId;
    const rules = parsed("rules", rulesText) as RuleOptions | undefined;
    // This also checks the variant and the rules, in the user's language.
    const start = new Game(variant, { rules, lang });
    const source =
      fen === undefined ? start : { variant, rules, pieces: piecesOf(variant, fen, rules) };
    const options = {
      ...looks,
      shapes: parsed("shapes", shapes),
      width: width && Number(width),
      lang,
    };
    console.log(toSvg(source, options as SvgOptions));
  },
};

function piecesOf(variant: VariantId, fen: string, rules: RuleOptions | undefined) {
  try {
    return readFen(variant, fen, rules).pieces;
  } catch {
    // `readFen` speaks only English. This throws for the same cause, in the user's language.
    return new Game(variant, { fen, rules, lang }).pieces;
  }
}

function parsed(option: string, json: string | undefined): unknown {
  try {
    return json === undefined ? undefined : JSON.parse(json);
  } catch {
    throw new UsageError(message("cli-not-json", { option }));
  }
}
