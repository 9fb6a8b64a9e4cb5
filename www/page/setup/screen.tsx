import type { RuleOptions } from "hansu";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { texts } from "../i18n/texts.ts";
import { endingText, familyOf, variantName } from "../names.ts";
import { type Position, readPosition } from "../position.ts";
import { CoachSwitch } from "../review/coach-switch.tsx";
import { href, navigate, type ScreenProps } from "../router.ts";
import { Board } from "../ui/board.tsx";
import { BrokenLink } from "../ui/broken-link.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Choice } from "../ui/fields.tsx";
import { useLoaded } from "../ui/lazy.tsx";
import { Title } from "../ui/title.tsx";
import { attempt } from "../ui/toast.tsx";
import { ClockFields } from "./clock-fields.tsx";
import { SetupFields } from "./janggi-fields.tsx";
import { begin, firstPlan, keepDraft, type Plan, type PlanProps, preview } from "./plan.ts";
import { RuleFields } from "./rule-fields.tsx";
import { SeatFields } from "./seat-fields.tsx";

const t = texts("blurbs", "common", "setup");

export function SetupScreen({ route }: ScreenProps) {
  const { value, error } = useLoaded(async () => {
    const start = readPosition(route.args);
    return { start, first: firstPlan(start) };
  });
  if (error) return <BrokenLink error={error} />;
  return value ? <Setup {...value} /> : null;
}

function Setup({ start, first }: { start: Position; first: Plan }) {
  const [plan, setPlan] = useState(first);
  const game = useMemo(() => preview(start, plan), [start, plan.rules, plan.setup]);
  const { variant } = start;
  const { people } = plan;
  const bottom = game.sides.find((side) => people === "random" || people.includes(side));

  useLayoutEffect(() => keepDraft(start, plan), [plan]);

  const onChange = attempt((changes: Partial<Plan>) => {
    const next = { ...plan, ...changes };
    // A given position may be impossible under the new rules.
    preview(start, next);
    setPlan(next);
  });
  const changeRules = (changes: RuleOptions) => {
    const kept = changes.preset ? houseRules(plan.rules) : plan.rules;
    onChange({ rules: { ...kept, ...changes } });
  };
  const shared = { plan, game, onChange };

  return (
    <div class="stage setup">
      <header class="bar">
        <IconButton icon="previous" label={t("setup-back")} onClick={() => navigate("#")} />
        <Title text={variantName(variant)} />
        <a href={href("rules", variant)}>{t("common-rules")}</a>
      </header>
      <Board game={game} mode="view" orientation={bottom ?? game.turn} coordinates="none" />
      <div class="panel">
        <div class="form">
          <p class="muted">{start.fen ? t("setup-from-position") : t(`blurbs-${variant}`)}</p>
          <SeatFields {...shared} canResize={!start.fen} />
          {familyOf(variant) === "janggi" && !start.fen && (
            <SetupFields {...shared} bottom={bottom ?? game.turn} />
          )}
          {variant === "english" && !start.fen && <BallotField {...shared} />}
          <ClockFields {...shared} />
          <CoachSwitch />
          <RuleFields variant={variant} rules={game.rules} onChange={changeRules} />
        </div>
        <footer class="buttons fill">
          {game.outcome && (
            <p class="warning" role="alert">
              {t("common-is-over", { result: endingText(game.outcome, game.points) })}
            </p>
          )}
          <Button
            look="primary"
            disabled={game.outcome !== null}
            onClick={attempt(() => begin(start, plan))}
          >
            {t("setup-start")}
          </Button>
        </footer>
      </div>
    </div>
  );
}

/** The options that a change of rule book leaves alone. */
function houseRules(rules: RuleOptions): RuleOptions {
  const kept = ["guardStacking", "soldierRetreat", "restack", "soldierApproach"];
  return Object.fromEntries(Object.entries(rules).filter(([key]) => kept.includes(key)));
}

function BallotField({ plan: { ballot }, onChange }: PlanProps) {
  return (
    <Choice<Plan["ballot"]>
      label={t("setup-opening")}
      help={
        ballot
          ? `${t("setup-ballot-help")} ${ballot === true ? "" : t("setup-full-ballot-help")}`
          : undefined
      }
      look="small"
      value={ballot}
      options={[
        { value: false, label: t("setup-free-opening") },
        { value: true, label: t("setup-ballot") },
        { value: "tournament", label: t("setup-full-ballot") },
      ]}
      onChange={(ballot) => onChange({ ballot })}
    />
  );
}
