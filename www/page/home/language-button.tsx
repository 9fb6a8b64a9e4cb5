import { LANGUAGES } from "../i18n/languages.ts";
import { language, texts } from "../i18n/texts.ts";
import { changeSettings, settings } from "../settings/settings.ts";
import { Button } from "../ui/button.tsx";

const t = texts("common");

/** Offers the other language by its own name, or a list of them if there are several. */
export function LanguageButton() {
  const others = LANGUAGES.filter(({ tag }) => tag !== language.value);
  const [only] = others;
  if (only && others.length === 1) {
    return (
      <Button onClick={() => changeSettings({ lang: only.tag })}>
        <span lang={only.tag}>{only.name}</span>
      </Button>
    );
  }
  return (
    <select
      aria-label={t("common-language")}
      value={settings.value.lang}
      onChange={(event) => changeSettings({ lang: event.currentTarget.value })}
    >
      {LANGUAGES.map(({ tag, name }) => (
        <option key={tag} value={tag} lang={tag}>
          {name}
        </option>
      ))}
    </select>
  );
}
