import type { Game } from "hansu";
import type { Brush } from "hansu/board";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isSameBrush, paletteOf, withStackSwitch } from "../../shared/palette.ts";
import { texts } from "../i18n/texts.ts";
import { kindName, sideName } from "../names.ts";
import { Switch } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import { PieceIcon } from "../ui/piece.tsx";

const t = texts("common", "editor");

const TOOL_ICONS = { move: "move", erase: "close", unmoved: undefined } as const;

interface Props {
  game: Game;
  brush: Brush;
  onChange: (brush: Brush) => void;
}

export function Palette({ game, brush, onChange }: Props) {
  const [stack, setStack] = useState(false);
  const { pieces, tools, hasStackSwitch } = paletteOf(game);

  const radio = (value: Brush, content: ComponentChildren) => (
    <label>
      <input
        type="radio"
        name="brush"
        checked={isSameBrush(brush, value)}
        onChange={() => onChange(withStackSwitch(value, stack))}
      />
      {content}
    </label>
  );
  const switchStack = (stack: boolean) => {
    setStack(stack);
    onChange(withStackSwitch(brush, stack));
  };

  return (
    <fieldset class="palette">
      <legend class="unseen">{t("editor-tools")}</legend>
      <div class="choice pieces" style={{ "--columns": Math.min(pieces.flat().length, 7) }}>
        {pieces
          .flat()
          .map(({ side, kind }) =>
            radio(
              { side, kind },
              <PieceIcon
                variant={game.variant}
                side={side}
                kind={kind}
                alt={t("common-piece", { side: sideName(side), kind: kindName(kind, side) })}
              />,
            ),
          )}
      </div>
      <div class="choice small">
        {tools.map(({ id, brush }) => {
          const icon = TOOL_ICONS[id];
          return radio(brush, [icon && <Icon key="icon" name={icon} />, t(`editor-tool-${id}`)]);
        })}
      </div>
      {hasStackSwitch && (
        <Switch label={t("editor-stack")} checked={stack} onChange={switchStack} />
      )}
    </fieldset>
  );
}
