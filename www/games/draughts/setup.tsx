import * as v from "valibot";
import { texts } from "../../page/i18n/texts.ts";
import { Choice, Select } from "../../page/ui/fields.tsx";
import { variantInfo } from "../../shared/variant-info.ts";
import type { FamilySetup, RuleFieldProps, StartFieldProps } from "../setup.ts";
import { FRYSK } from "./frysk.ts";

const t = texts("draughts-setup", "setup");

const QUIET_RULES = ["capture-or-crowning", "capture-or-man-move"] as const;

const Ballot = v.union([v.boolean(), v.literal("tournament")]);

export const SETUP: FamilySetup = {
  StartOptions: v.object({ ballot: v.fallback(Ballot, false), fen: v.optional(v.literal(FRYSK)) }),
  StartFields: (props) =>
    props.variant === "frisian" ? <FryskField {...props} /> : <BallotField {...props} />,
  RuleFields: QuietRuleField,
};

function FryskField({ options: { fen }, onChange }: StartFieldProps) {
  return (
    <Choice<boolean>
      label={t("draughts-setup-start")}
      help={fen ? t("draughts-setup-frysk.help") : undefined}
      look="small"
      value={fen === FRYSK}
      options={[
        { value: false, label: t("draughts-setup-full-set") },
        { value: true, label: t("draughts-setup-frysk") },
      ]}
      onChange={(isFrysk) => onChange(isFrysk ? { fen: FRYSK } : {})}
    />
  );
}

function BallotField({ variant, options: { ballot }, onChange }: StartFieldProps) {
  if (!variantInfo(variant).hasBallot) return null;
  const help = ballot === true ? "draughts-setup-ballot.help" : "draughts-setup-full-ballot.help";
  return (
    <Choice<typeof ballot>
      label={t("draughts-setup-opening")}
      help={ballot ? t(help) : undefined}
      look="small"
      value={ballot}
      options={[
        { value: false, label: t("draughts-setup-free-opening") },
        { value: true, label: t("draughts-setup-ballot") },
        { value: "tournament", label: t("draughts-setup-full-ballot") },
      ]}
      onChange={(ballot) => onChange({ ballot })}
    />
  );
}

function QuietRuleField({ game, chosen, onChange }: RuleFieldProps) {
  const { quietRule } = game.rules;
  if (!quietRule) return null;
  return (
    <details>
      <summary>{t("setup-more-rules")}</summary>
      <Select
        label={t("draughts-setup-quiet-rule")}
        value={quietRule}
        options={QUIET_RULES.map((value) => ({
          value,
          label: t(`draughts-setup-quiet-rule-${value}`),
        }))}
        onChange={(quietRule) => onChange({ ...chosen, quietRule })}
      />
    </details>
  );
}
