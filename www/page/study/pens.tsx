import type { Pen } from "hansu/board";
import { texts } from "../i18n/texts.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import type { Study } from "./study.ts";

const t = texts("analysis");

/** Each pen, with the colour of its button. */
const PENS = { green: "#12a12b", red: "#d11a1a", blue: "#1259d6", yellow: "#f5a300" };

interface Props {
  /** `null` while a drag moves pieces. */
  pen: Pen | null;
  onChange: (pen: Pen | null) => void;
}

/** Switches between moving pieces and drawing, for those who have no right mouse button. */
export function PenSwitch({ pen, onChange }: Props) {
  return (
    <button
      type="button"
      class="icon-button pen-switch"
      aria-label={t("analysis-pen")}
      title={t("analysis-pen")}
      aria-pressed={pen !== null}
      onClick={() => onChange(pen ? null : "green")}
    >
      <Icon name="arrow" />
    </button>
  );
}

/** Takes the place of the tools while the user draws. */
export function PenTools({ study, pen, onChange }: Props & { study: Study }) {
  return (
    <div class="tools pens">
      {(Object.keys(PENS) as Pen[]).map((colour) => (
        <button
          key={colour}
          type="button"
          class="button tool pen"
          aria-pressed={colour === pen}
          style={{ "--ink-of-pen": PENS[colour] }}
          onClick={() => onChange(colour)}
        >
          <Icon name="arrow" />
          <span>{t(`analysis-pen-${colour}`)}</span>
        </button>
      ))}
      <Button
        look="tool"
        icon="trash"
        disabled={study.node.shapes.length === 0}
        onClick={() => study.draw([])}
      >
        {t("analysis-erase")}
      </Button>
      <Button look="tool" icon="check" onClick={() => onChange(null)}>
        {t("analysis-done")}
      </Button>
    </div>
  );
}
