import type { JanggiSetup, Side } from "hansu";
import * as v from "valibot";
import { pickAtRandom } from "../../../page/setup/random.ts";
import type { FamilySetup, StartOptions } from "../../setup.ts";
import { GuardStackingField, RuleFields } from "./rule-fields.tsx";
import { SETUPS, StartFields } from "./start-fields.tsx";

const Setups = v.object({ cho: v.picklist(SETUPS), han: v.picklist(SETUPS) });

export const SETUP: FamilySetup = {
  StartOptions: v.object({ setup: v.fallback(Setups, { cho: "inner", han: "inner" }) }),
  withComputersChoices,
  StartFields,
  RuleFields,
  EditorFields: GuardStackingField,
};

function withComputersChoices({ setup }: StartOptions, people: readonly Side[]): StartOptions {
  const setupOf = (side: "cho" | "han"): JanggiSetup | undefined =>
    people.includes(side) ? setup?.[side] : pickAtRandom(SETUPS);
  return { setup: { han: setupOf("han"), cho: setupOf("cho") } };
}
