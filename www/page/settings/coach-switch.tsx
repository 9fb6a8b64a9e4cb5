import { texts } from "../i18n/texts.ts";
import { Switch } from "../ui/fields.tsx";
import { changeSettings, settings } from "./settings.ts";

const t = texts("common");

export function CoachSwitch() {
  return (
    <Switch
      label={t("common-coach")}
      help={t("common-coach-help")}
      checked={settings.value.coach}
      onChange={(coach) => changeSettings({ coach })}
    />
  );
}
