import type { JanggiPreset } from "hansu";
import { texts } from "../../../page/i18n/texts.ts";
import { RuleSwitch } from "../../../page/setup/rule-switch.tsx";
import { Choice, Select } from "../../../page/ui/fields.tsx";
import { variantInfo } from "../../../shared/variant-info.ts";
import type { RuleFieldProps } from "../../setup.ts";

const t = texts("janggi-setup", "setup");

const PRESETS: JanggiPreset[] = ["modern", "tournament", "traditional", "casual"];

/** The options that a change of rule book leaves alone. */
const HOUSE_RULES = ["guardStacking", "soldierRetreat", "restack", "soldierApproach"];

const inPlies = (plies: number) => t("janggi-setup-plies", { plies, movesEach: plies / 2 });

const NUMBERS = [
  {
    option: "repetitions",
    label: "janggi-setup-repetitions",
    values: [3, 4, 5],
    describe: (count: number) => t("janggi-setup-times", { count }),
  },
  {
    option: "quietPlies",
    label: "janggi-setup-quiet-plies",
    values: [50, 100, 200],
    describe: inPlies,
  },
  {
    option: "maxPlies",
    label: "janggi-setup-max-plies",
    values: [null, 100, 150, 200, 300],
    describe: inPlies,
  },
  {
    option: "komi",
    label: "janggi-setup-komi",
    values: [0, 0.5, 1.5, 2.5],
    describe: (count: number) => t("janggi-setup-points", { count }),
  },
  {
    option: "bikjangUnder",
    label: "janggi-setup-bikjang-under",
    values: [null, 30],
    describe: (count: number) => t("janggi-setup-under-points", { count }),
  },
] as const;

export function RuleFields(props: RuleFieldProps) {
  const { game, chosen, onChange } = props;
  const { rules } = game;
  return (
    <>
      <PresetField {...props} />
      {variantInfo(game.variant).stacks && (
        <div>
          <GuardStackingField {...props} />
          <RuleSwitch option="soldierRetreat" message="janggi-setup-soldier-retreat" {...props} />
        </div>
      )}
      <details>
        <summary>{t("setup-more-rules")}</summary>
        <div>
          <RuleSwitch option="restack" message="janggi-setup-restack" {...props} />
          <RuleSwitch option="soldierApproach" message="janggi-setup-soldier-approach" {...props} />
          <RuleSwitch option="bikjang" message="janggi-setup-bikjang" {...props} />
          <RuleSwitch option="countPoints" message="janggi-setup-count-points" {...props} />
          <RuleSwitch option="shuttling" message="janggi-setup-shuttling" {...props} />
        </div>
        {NUMBERS.map(({ option, label, values, describe }) => (
          <Select
            key={option}
            label={t(label)}
            value={rules[option]}
            options={[...new Set([...values, rules[option] ?? null])].map((value) => ({
              value,
              label: value === null ? t("janggi-setup-no-limit") : describe(value),
            }))}
            onChange={(value) => onChange({ ...chosen, [option]: value })}
          />
        ))}
      </details>
    </>
  );
}

export function GuardStackingField(props: RuleFieldProps) {
  return <RuleSwitch option="guardStacking" message="janggi-setup-guard-stacking" {...props} />;
}

function PresetField({ game, chosen, onChange }: RuleFieldProps) {
  const { preset } = game.rules;
  const houseRules = Object.entries(chosen).filter(([option]) => HOUSE_RULES.includes(option));
  return (
    <Choice
      label={t("janggi-setup-preset")}
      help={preset && t(`janggi-setup-preset-${preset}.help`)}
      look="small"
      value={preset}
      options={PRESETS.map((value) => ({ value, label: t(`janggi-setup-preset-${value}`) }))}
      onChange={(preset) => onChange({ ...Object.fromEntries(houseRules), preset })}
    />
  );
}
