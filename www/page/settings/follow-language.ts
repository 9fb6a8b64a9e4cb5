import { computed } from "@preact/signals";
import { language, loadTexts } from "../i18n/texts.ts";
import { messageOf } from "../ui/errors.ts";
import { toast } from "../ui/toast.tsx";
import { settings } from "./settings.ts";

/**
 * Shows each language that is chosen. If its texts do not arrive, the choice is taken back for this
 * visit only. It stays stored, because leaving or reloading the page also makes a download fail.
 */
export function followLanguageSetting(): void {
  computed(() => settings.value.lang).subscribe(() => {
    loadTexts().catch((error) => {
      settings.value = { ...settings.value, lang: language.value };
      toast(messageOf(error));
    });
  });
}
