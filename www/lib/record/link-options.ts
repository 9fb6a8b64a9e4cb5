import type { Origin } from "../../generated/types.ts";
import { State } from "../state.ts";
import type { GameOptions, RuleOptions } from "../types.ts";
import { variantData } from "../variants.ts";

/** The fewest options that give this start and these rules, or nothing for the defaults. */
export function shortOptions({ variant, rules, fen }: Origin): GameOptions | undefined {
  const originOf = (options: GameOptions) => State.create(variant, options).origin;
  const beyond = (base: RuleOptions): RuleOptions => {
    const usual: Record<string, unknown> = { ...originOf({ rules: base }).rules };
    const changed = Object.entries(rules).filter(([name, value]) => usual[name] !== value);
    return Object.fromEntries(changed);
  };
  // A preset sets other options, so it is taken out first.
  const { preset } = beyond({});
  const own = { ...(preset && { preset }), ...beyond(preset ? { preset } : {}) };
  const options: GameOptions = Object.keys(own).length > 0 ? { rules: own } : {};
  if (originOf(options).fen === fen) return options.rules && options;
  const { setups } = variantData(variant);
  for (const cho of setups) {
    for (const han of setups) {
      const withSetup = { ...options, setup: { cho, han } };
      if (originOf(withSetup).fen === fen) return withSetup;
    }
  }
  return { ...options, fen };
}
