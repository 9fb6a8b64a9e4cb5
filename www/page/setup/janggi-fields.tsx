import { Game, type JanggiSetup, type Side, type VariantId } from "hansu";
import { texts } from "../i18n/texts.ts";
import { kindName, sideName } from "../names.ts";
import { Choice } from "../ui/fields.tsx";
import { PieceIcon } from "../ui/piece.tsx";
import { type PlanProps, SETUPS } from "./plan.ts";

const t = texts("setup");

/** Books disagree on which is Han's left, so each setup is shown as it will stand on the board. */
export function SetupFields({ plan, game, onChange, bottom }: PlanProps & { bottom: Side }) {
  return (
    <>
      {(["han", "cho"] as const).map((side) => (
        <Choice
          key={side}
          label={t("setup-setup-of", { side: sideName(side) })}
          help={side === "cho" ? t("setup-setup-order") : undefined}
          look="setups"
          value={plan.setup[side]}
          options={SETUPS.map((setup) => ({
            value: setup,
            label: <Picture variant={game.variant} side={side} setup={setup} bottom={bottom} />,
          }))}
          onChange={(setup) => onChange({ setup: { ...plan.setup, [side]: setup } })}
        />
      ))}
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
      <small>{t(`setup-${setup}`)}</small>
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
