import type { Suggestion } from "hansu";
import { strings } from "../i18n.ts";
import { reasonWords } from "../notation.ts";
import { Icon } from "../ui/icon.tsx";

const t = strings({ show: ["Show the reason on the board", "이유를 판에 표시"] });

interface Props {
  found: Suggestion | undefined;
  isShown: boolean;
  onToggle: () => void;
}

/** In analysis, what the coach says of the best move. Pressed, it is given in full and drawn. */
export function Reason({ found, isShown, onToggle }: Props) {
  return (
    <button type="button" class="reason" title={t.show} aria-pressed={isShown} onClick={onToggle}>
      <Icon name="hint" />
      <span>{found?.message ? reasonWords(found) : t.show}</span>
    </button>
  );
}
