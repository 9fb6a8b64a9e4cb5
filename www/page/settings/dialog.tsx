import { pieceImage } from "hansu/board";
import { LANGUAGES } from "../i18n/languages.ts";
import { texts } from "../i18n/texts.ts";
import { Dialog, showDialog } from "../ui/dialog.tsx";
import { Choice, Switch } from "../ui/fields.tsx";
import { CoachSwitch } from "./coach-switch.tsx";
import { changeSettings, settings } from "./settings.ts";

const t = texts("common", "settings");

const SCRIPT_SAMPLE = { side: "han", kind: "horse" } as const;

export function showSettings(): void {
  showDialog(() => <SettingsDialog />);
}

function SettingsDialog() {
  const now = settings.value;
  return (
    <Dialog title={t("settings-title")}>
      <Choice
        label={t("common-language")}
        value={now.lang}
        options={LANGUAGES.map(({ tag, name }) => ({
          value: tag,
          label: <span lang={tag}>{name}</span>,
        }))}
        onChange={(lang) => changeSettings({ lang })}
      />
      <Choice
        label={t("settings-theme")}
        value={now.theme}
        options={(["auto", "light", "dark"] as const).map((value) => ({
          value,
          label: t(`settings-theme-${value}`),
        }))}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Choice
        label={t("settings-script")}
        value={now.script}
        options={(["hanja", "hangul", "pictures"] as const).map((script) => ({
          value: script,
          label: (
            <>
              <img class="piece" alt="" src={pieceImage("janggi", SCRIPT_SAMPLE, { script })} />
              {t(`settings-script-${script}`)}
            </>
          ),
        }))}
        onChange={(script) => changeSettings({ script })}
      />
      <div>
        {(["sound", "coordinates", "contrast"] as const).map((key) => (
          <Switch
            key={key}
            label={t(`settings-switch-${key}`)}
            checked={now[key]}
            onChange={(on) => changeSettings({ [key]: on })}
          />
        ))}
        <CoachSwitch />
      </div>
      <details>
        <summary>{t("settings-keyboard")}</summary>
        <p class="muted">{t("settings-keys")}</p>
      </details>
    </Dialog>
  );
}
