import { texts } from "../i18n/texts.ts";
import { notSaving } from "../storage/status.ts";

const t = texts("common");

export function NotSavingAlert() {
  if (!notSaving.value) return null;
  return (
    <p class="unsaved" role="alert">
      {t("common-not-saving")}
    </p>
  );
}
