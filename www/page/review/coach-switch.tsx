import { strings } from "../i18n.ts";
import { changeSettings, settings } from "../settings/settings.ts";
import { Switch } from "../ui/fields.tsx";

const t = strings({
  label: ["Coach", "훈수"],
  help: [
    "Warns you of a blunder, and offers to take it back.",
    "큰 실수를 하면 알려 주고, 무를 기회를 줍니다.",
  ],
});

export function CoachSwitch() {
  return (
    <Switch {...t} checked={settings.value.coach} onChange={(coach) => changeSettings({ coach })} />
  );
}
