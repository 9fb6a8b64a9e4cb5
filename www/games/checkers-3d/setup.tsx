import * as v from "valibot";
import { RuleSwitch } from "../../page/setup/rule-switch.tsx";
import type { FamilySetup, RuleFieldProps } from "../setup.ts";

export const SETUP: FamilySetup = { StartOptions: v.object({}), TeamFields };

function TeamFields(props: RuleFieldProps) {
  if (props.game.sides.length < 4) return null;
  return <RuleSwitch option="teams" message="checkers-3d-setup-teams" {...props} />;
}
