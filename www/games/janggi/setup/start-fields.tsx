import { Game, type JanggiSetup, type Side, type VariantId, variants } from "hansu";
import { texts } from "../../../page/i18n/texts.ts";
import { kindName, sideName } from "../../../page/names.ts";
import { Choice } from "../../../page/ui/fields.tsx";
import { PieceIcon } from "../../../page/ui/piece.tsx";
import type { StartChoice, StartFieldProps } from "../../setup.ts";
import { HandicapField } from "./handicap-field.tsx";

const t = texts("janggi-setup");

export const SETUPS = [...new Set(variants.flatMap(({ setups }) => setups))];

const setupName = (setup: JanggiSetup) => t(`janggi-setup-elephants-${setup}`);

export function startChoices(): StartChoice[] {
  return SETUPS.flatMap((cho) =>
    SETUPS.map((han) => ({
      name: () => t("janggi-setup-of-both", { cho: setupName(cho), han: setupName(han) }),
      options: { setup: { cho, han } },
    })),
  );
}

/** Books disagree on which is Han's left, so each setup is shown as it will stand on the board. */
export function StartFields(props: StartFieldProps) {
  const { variant, bottom, options, onChange } = props;
  return (
    <>
      {(["han", "cho"] as const).map((side) => (
        <Choice
          key={side}
          label={t("janggi-setup-of-side", { side: sideName(side) })}
          help={side === "cho" ? t("janggi-setup-order") : undefined}
          look="setups"
          value={options.setup?.[side]}
          options={SETUPS.map((setup) => ({
            value: setup,
            label: <Picture variant={variant} side={side} setup={setup} bottom={bottom} />,
          }))}
          onChange={(setup) => onChange({ ...options, setup: { ...options.setup, [side]: setup } })}
        />
      ))}
      <HandicapField {...props} />
    </>
  );
}

interface PictureProps {
  variant: VariantId;
  side: Side;
  setup: JanggiSetup;
  bottom: Side;
}

function Picture({ variant, side, setup, bottom }: PictureProps) {
  const row = new Game(variant, { setup: { [side]: setup } }).pieces
    .filter((piece) => piece.side === side)
    .sort((a, b) => a.square.localeCompare(b.square))
    .flatMap(({ kinds }) => kinds.filter((kind) => kind === "horse" || kind === "elephant"));
  if (bottom === "han") row.reverse();
  return (
    <>
      <small>{setupName(setup)}</small>
      <span>
        {row.map((kind, index) => (
          <PieceIcon
            key={index}
            variant={variant}
            side={side}
            kind={kind}
            alt={kindName(kind, side)}
          />
        ))}
      </span>
    </>
  );
}
