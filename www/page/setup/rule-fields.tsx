import type { JanggiPreset, RuleOptions, VariantId } from "hansu";
import { texts } from "../i18n/texts.ts";
import { Choice, Select, Switch } from "../ui/fields.tsx";
import { presetHelp, presetNames, ruleHelp, ruleNames, valueNames } from "./rule-texts.ts";

const t = texts("setup");

export interface RuleProps {
  /** The game's rules, filled in: a field shows only if the game has its option. */
  rules: RuleOptions;
  onChange: (changes: RuleOptions) => void;
}

const PRESETS: JanggiPreset[] = ["modern", "tournament", "traditional", "casual"];
const QUIET_RULES = ["capture-or-crowning", "capture-or-man-move"] as const;

const NUMBERS = [
  { key: "repetitions", unit: "times", values: [3, 4, 5] },
  { key: "quietPlies", unit: "plies", values: [50, 100, 200] },
  { key: "maxPlies", unit: "plies", values: [null, 100, 150, 200, 300] },
  { key: "komi", unit: "points", values: [0, 0.5, 1.5, 2.5] },
  { key: "bikjangUnder", unit: "under", values: [null, 30] },
] as const;

export function RuleFields({ variant, rules, onChange }: RuleProps & { variant: VariantId }) {
  const { preset, quietRule } = rules;
  // In Eopgi 2 a soldier gives check, and so may always approach.
  const approach = variant === "eopgi-1" ? (["soldierApproach"] as const) : [];
  const shared = { rules, onChange };
  return (
    <>
      {preset && (
        <Choice
          label={ruleNames.preset}
          help={presetHelp[preset]}
          look="small"
          value={preset}
          options={PRESETS.map((value) => ({ value, label: presetNames[value] }))}
          onChange={(preset) => onChange({ preset })}
        />
      )}
      <RuleSwitches keys={["guardStacking", "soldierRetreat"]} {...shared} />
      {(preset || quietRule) && (
        <details>
          <summary>{t("setup-more-rules")}</summary>
          {quietRule && (
            <Select
              label={ruleNames.quietRule}
              value={quietRule}
              options={QUIET_RULES.map((value) => ({ value, label: valueNames[value] }))}
              onChange={(quietRule) => onChange({ quietRule })}
            />
          )}
          <RuleSwitches
            keys={["restack", ...approach, "bikjang", "countPoints", "shuttling"]}
            {...shared}
          />
          {NUMBERS.filter(({ key }) => key in rules).map(({ key, unit, values }) => (
            <Select
              key={key}
              label={ruleNames[key]}
              value={rules[key]}
              options={[...new Set([...values, rules[key] ?? null])].map((value) => ({
                value,
                label: value === null ? valueNames.noLimit : valueNames[unit](value),
              }))}
              onChange={(value) => onChange({ [key]: value })}
            />
          ))}
        </details>
      )}
    </>
  );
}

export function RuleSwitches(props: RuleProps & { keys: readonly (keyof typeof ruleHelp)[] }) {
  const keys = props.keys.filter((key) => key in props.rules);
  if (keys.length === 0) return null;
  return (
    <div>
      {keys.map((key) => (
        <Switch
          key={key}
          label={ruleNames[key]}
          help={ruleHelp[key]}
          checked={props.rules[key] === true}
          onChange={(on) => props.onChange({ [key]: on })}
        />
      ))}
    </div>
  );
}
