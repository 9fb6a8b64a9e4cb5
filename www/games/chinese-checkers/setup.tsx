import * as v from "valibot";
import { RuleSwitch } from "../../page/setup/rule-switch.tsx";
import type { FamilySetup, RuleFieldProps } from "../setup.ts";

export const SETUP: FamilySetup = { StartOptions: v.object({}), TeamFields };

function TeamFields(props: RuleFieldProps) {
  const players = props.game.sides.length;
  if (players === 2) return null;
  return (
    <div>
      {players >= 4 && (
        <RuleSwitch option="teams" message="chinese-checkers-setup-teams" {...props} />
      )}
      <RuleSwitch option="playOn" message="chinese-checkers-setup-play-on" {...props} />
    </div>
  );
}
