import type { RuleOptions } from "hansu";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { FamilySetup } from "../../games/setup.ts";
import { texts } from "../i18n/texts.ts";
import { endingText, variantName } from "../names.ts";
import type { Position } from "../position.ts";
import { href, navigate, type ScreenProps } from "../router.ts";
import { CoachSwitch } from "../settings/coach-switch.tsx";
import { Board } from "../ui/board.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { reportingErrors } from "../ui/errors.ts";
import { Title } from "../ui/title.tsx";
import { ClockFields } from "./clock-fields.tsx";
import { begin, firstPlan, isByLink, keepDraft, type Plan, preview } from "./plan.ts";
import { PositionLoader } from "./position-loader.tsx";
import { LevelField, SeatFields } from "./seat-fields.tsx";

const t = texts("blurbs", "common", "setup");

export function SetupScreen({ route }: ScreenProps) {
  const prepare = (start: Position, setup: FamilySetup) => ({
    start,
    first: firstPlan(start, setup),
  });
  return (
    <PositionLoader route={route} prepare={prepare}>
      {(prepared, setup) => <Setup {...prepared} setup={setup} />}
    </PositionLoader>
  );
}

function Setup({ start, first, setup }: { start: Position; first: Plan; setup: FamilySetup }) {
  const { StartFields, TeamFields, RuleFields } = setup;
  const [plan, setPlan] = useState(first);
  const game = useMemo(() => preview(start, plan), [start, plan.rules, plan.startOptions]);
  const { variant } = start;
  const { people } = plan;
  const bottom =
    game.sides.find((side) => people === "random" || people.includes(side)) ?? game.turn;

  useLayoutEffect(() => keepDraft(start, plan), [plan]);

  const onChange = reportingErrors((changes: Partial<Plan>) => {
    const next = { ...plan, ...changes };
    // A given position may be impossible under the new rules.
    preview(start, next);
    setPlan(next);
  });
  const ruleProps = {
    game,
    chosen: plan.rules,
    onChange: (rules: RuleOptions) => onChange({ rules }),
  };
  const shared = { plan, game, onChange };

  return (
    <div class="board-screen setup">
      <header class="bar">
        <IconButton icon="previous" label={t("setup-back")} onClick={() => navigate("#")} />
        <Title text={variantName(variant)} />
        <a href={href("rules", variant)}>{t("common-rules")}</a>
      </header>
      <Board game={game} mode="view" orientation={bottom} coordinates="none" />
      <div class="panel">
        <div class="form">
          <p class="muted">{start.fen ? t("setup-from-position") : t(`blurbs-${variant}`)}</p>
          <SeatFields {...shared} canResize={!start.fen} />
          {TeamFields && <TeamFields {...ruleProps} />}
          <LevelField {...shared} />
          {StartFields && !start.fen && (
            <StartFields
              variant={variant}
              bottom={bottom}
              options={plan.startOptions}
              onChange={(startOptions) => onChange({ startOptions })}
            />
          )}
          {!isByLink(plan, game) && (
            <>
              <ClockFields {...shared} />
              <CoachSwitch />
            </>
          )}
          {RuleFields && <RuleFields {...ruleProps} />}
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
            onClick={reportingErrors(() => begin(start, plan))}
          >
            {t("setup-start")}
          </Button>
        </footer>
      </div>
    </div>
  );
}
