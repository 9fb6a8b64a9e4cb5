import { familyOf } from "../families.ts";
import { texts } from "../i18n/texts.ts";
import { Select } from "../ui/fields.tsx";
import type { Plan, PlanProps } from "./plan.ts";

const t = texts("setup");

const MINUTES = [0, 1, 3, 5, 10, 15, 20, 30, 60];
const INCREMENTS = [0, 2, 3, 5, 10, 30].map((seconds): Plan["extra"] => [seconds, 0, 0]);
const BYO_YOMI: Plan["extra"][] = [
  [0, 3, 10],
  [0, 3, 20],
  [0, 3, 30],
  [0, 5, 30],
  [0, 3, 60],
];

export function ClockFields({ plan, game, onChange }: PlanProps) {
  const extras = familyOf(game.variant).hasByoYomi ? [...INCREMENTS, ...BYO_YOMI] : INCREMENTS;
  return (
    <div class="clock-fields">
      <Select
        label={t("setup-clock")}
        value={plan.minutes}
        options={MINUTES.map((value) => ({
          value,
          label: value ? t("setup-minutes", { count: value }) : t("setup-none"),
        }))}
        onChange={(minutes) => onChange({ minutes })}
      />
      {plan.minutes > 0 && (
        <Select
          label={t("setup-extra")}
          value={plan.extra}
          options={extras.map((value) => ({ value, label: extraName(value) }))}
          onChange={(extra) => onChange({ extra })}
        />
      )}
    </div>
  );
}

function extraName([increment, periods, period]: Plan["extra"]): string {
  if (periods > 0) return t("setup-byo-yomi", { count: periods, seconds: period });
  return increment > 0 ? t("setup-increment", { count: increment }) : t("setup-none");
}
