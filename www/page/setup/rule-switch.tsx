import type { RuleOptions } from "hansu";
import type { RuleFieldProps } from "../../games/setup.ts";
import type { MessageWith } from "../i18n/catalogues.ts";
import { translate } from "../i18n/texts.ts";
import { Switch } from "../ui/fields.tsx";

interface Props extends RuleFieldProps {
  option: keyof RuleOptions;
  /** The label, with its `.help`. */
  message: MessageWith<"help">;
}

/** A rule that is on or off. It shows only if the game has that option. */
export function RuleSwitch({ option, message, game, chosen, onChange }: Props) {
  if (!(option in game.rules)) return null;
  return (
    <Switch
      label={translate(message)}
      help={translate(`${message}.help`)}
      checked={game.rules[option] === true}
      onChange={(isOn) => onChange({ ...chosen, [option]: isOn })}
    />
  );
}
