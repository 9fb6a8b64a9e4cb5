import { useState } from "preact/hooks";
import { libraryLanguage } from "../i18n/texts.ts";

/** The library's reason for refusing a move. It lasts until `position` or the language changes. */
export function useRefusal(position: unknown): [string | undefined, (message?: string) => void] {
  const [said, setSaid] = useState<{ message?: string; position: unknown; lang: string }>();
  const language = libraryLanguage();
  const isCurrent = said?.position === position && said?.lang === language;
  return [
    isCurrent ? said.message : undefined,
    (message) => setSaid({ message, position, lang: language }),
  ];
}
