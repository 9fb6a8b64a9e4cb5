import type { Game } from "hansu";
import type { Brush } from "hansu/board";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { texts } from "../i18n/texts.ts";
import { findVariant, kindName, sideName } from "../names.ts";
import { Switch } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import { PieceIcon } from "../ui/piece.tsx";

const t = texts("common", "editor");

interface Props {
  game: Game;
  brush: Brush;
  onChange: (brush: Brush) => void;
}

export function Palette({ game: { variant, sides, rules }, brush, onChange }: Props) {
  const [stack, setStack] = useState(false);
  const kinds = findVariant(variant)?.kinds ?? [];
  const pieces = sides.flatMap((side) => kinds.map((kind) => ({ side, kind })));
  const held = typeof brush === "object" ? brush : null;
  const hasStacks = "guardStacking" in rules;

  const tool = (value: Brush, isOn: boolean, content: ComponentChildren) => (
    <label>
      <input type="radio" name="brush" checked={isOn} onChange={() => onChange(value)} />
      {content}
    </label>
  );
  const switchStack = (stack: boolean) => {
    setStack(stack);
    if (held) onChange({ ...held, stack });
  };

  return (
    <fieldset class="palette">
      <legend class="unseen">{t("editor-tools")}</legend>
      <div class="choice pieces" style={{ "--columns": Math.min(pieces.length, 7) }}>
        {pieces.map(({ side, kind }) =>
          tool(
            { side, kind, stack },
            held?.side === side && held.kind === kind,
            <PieceIcon
              variant={variant}
              side={side}
              kind={kind}
              alt={t("common-piece", { side: sideName(side), kind: kindName(kind, side) })}
            />,
          ),
        )}
      </div>
      <div class="choice small">
        {tool(null, brush === null, [<Icon key="icon" name="move" />, t("editor-move")])}
        {tool("erase", brush === "erase", [<Icon key="icon" name="close" />, t("editor-erase")])}
        {hasStacks && tool("unmoved", brush === "unmoved", t("editor-unmoved"))}
      </div>
      {hasStacks && <Switch label={t("editor-stack")} checked={stack} onChange={switchStack} />}
    </fieldset>
  );
}
