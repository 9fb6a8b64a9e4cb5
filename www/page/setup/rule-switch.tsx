import type { RuleOptions } from "hansu";
import type { RuleFieldProps } from "../../games/setup.ts";
import { variantInfo } from "../../shared/variant-info.ts";
import type { MessageWith } from "../i18n/catalogues.ts";
import { translate } from "../i18n/texts.ts";
import { Switch } from "../ui/fields.tsx";

interface Props extends RuleFieldProps {
  option: keyof RuleOptions;
  /** The label, with its `.help`. */
  message: MessageWith<"help">;
}

/** A rule that is on or off. It shows only where that option changes the game. */
export function RuleSwitch({ option, message, game, chosen, onChange }: Props) {
  const { options } = variantInfo(game.variant);
  if (!options.some(({ name, ignored }) => name === option && !ignored)) return null;
  return (
    <Switch
      label={translate(message)}
      help={translate(`${message}.help`)}
      checked={game.rules[option] === true}
      onChange={(isOn) => onChange({ ...chosen, [option]: isOn })}
    />
  );
}
