import type { Suggestion } from "hansu";
import { texts } from "../i18n/texts.ts";
import { reasonWords } from "../notation.ts";
import { Icon } from "../ui/icon.tsx";

const t = texts("analysis");

interface Props {
  found: Suggestion | undefined;
  isShown: boolean;
  onToggle: () => void;
}

/** In analysis, what the coach says of the best move. Pressed, it is given in full and drawn. */
export function Reason({ found, isShown, onToggle }: Props) {
  return (
    <button
      type="button"
      class="reason"
      title={t("analysis-show-reason")}
      aria-pressed={isShown}
      onClick={onToggle}
    >
      <Icon name="hint" />
      <span>{found?.message ? reasonWords(found) : t("analysis-show-reason")}</span>
    </button>
  );
}
