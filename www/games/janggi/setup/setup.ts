import type { JanggiSetup, PieceKind, Side } from "hansu";
import * as v from "valibot";
import { pickAtRandom } from "../../../page/setup/random.ts";
import type { FamilySetup, StartOptions } from "../../setup.ts";
import { stepOf } from "./handicap-field.tsx";
import { GuardStackingField, RuleFields } from "./rule-fields.tsx";
import { SETUPS, StartFields, startChoices } from "./start-fields.tsx";

const Setups = v.object({ cho: v.picklist(SETUPS), han: v.picklist(SETUPS) });
const Handicap = v.pipe(
  v.array(v.string()),
  v.transform((kinds): readonly PieceKind[] => stepOf(kinds).kinds),
);

export const SETUP: FamilySetup = {
  StartOptions: v.object({
    setup: v.fallback(Setups, { cho: "inner", han: "inner" }),
    handicap: v.fallback(Handicap, []),
  }),
  withComputersChoices,
  startChoices,
  StartFields,
  RuleFields,
  EditorFields: GuardStackingField,
};

function withComputersChoices(
  { setup, ...others }: StartOptions,
  people: readonly Side[],
): StartOptions {
  const setupOf = (side: "cho" | "han"): JanggiSetup | undefined =>
    people.includes(side) ? setup?.[side] : pickAtRandom(SETUPS);
  return { ...others, setup: { han: setupOf("han"), cho: setupOf("cho") } };
}
