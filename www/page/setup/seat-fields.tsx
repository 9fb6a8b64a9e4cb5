import { Game, type RuleOptions, type Side } from "hansu";
import { playerCountsOf, redSideOf } from "../families.ts";
import { texts } from "../i18n/texts.ts";
import { sideName } from "../names.ts";
import { LEVELS } from "../play/start.ts";
import { Choice, Switch } from "../ui/fields.tsx";
import { PieceIcon } from "../ui/piece.tsx";
import { isByLink, type PlanProps } from "./plan.ts";

const t = texts("common", "setup");

/** Each describes two levels. */
const STRENGTHS = ["beginner", "casual", "club", "strong", "strongest"] as const;

/** Who plays which side. */
export function SeatFields(props: PlanProps & { canResize: boolean }) {
  return props.game.rules.players ? <ManySeats {...props} /> : <TwoSeats {...props} />;
}

/** How well the computer plays, if it has a seat. */
export function LevelField({ plan, game, onChange }: PlanProps) {
  const { people, level } = plan;
  const strength = STRENGTHS[Math.floor((level - 1) / 2)];
  const hasComputer = people === "random" || game.sides.some((side) => !people.includes(side));
  if (!hasComputer || isByLink(plan, game)) return null;
  return (
    <Choice
      label={t("setup-level")}
      help={strength && t(`setup-level-${strength}`)}
      value={level}
      options={LEVELS.map((value) => ({ value, label: value }))}
      onChange={(level) => onChange({ level })}
    />
  );
}

function TwoSeats(props: PlanProps) {
  const { plan, game, onChange } = props;
  const { people, byLink } = plan;
  const isAlone = people === "random" || people.length < 2;
  const choose = (opponent: "computer" | "here" | "link") => {
    const oneSide = isAlone ? people : [game.turn];
    onChange({ people: opponent === "here" ? game.sides : oneSide, byLink: opponent === "link" });
  };
  return (
    <>
      <Choice
        label={t("setup-opponent")}
        help={byLink ? t("setup-by-link-help") : undefined}
        value={byLink ? "link" : isAlone ? "computer" : "here"}
        options={[
          { value: "computer", label: t("common-computer") },
          { value: "here", label: t("setup-friend") },
          { value: "link", label: t("setup-by-link") },
        ]}
        onChange={choose}
      />
      {isAlone && <OwnSide {...props} />}
    </>
  );
}

function OwnSide({ plan: { people }, game, onChange }: PlanProps) {
  return (
    <Choice<Side | "random" | undefined>
      label={t("setup-side")}
      help={whoMovesFirst(game)}
      value={people === "random" ? people : people[0]}
      options={[...sideOptions(game), { value: "random", label: t("setup-random") }]}
      onChange={(side) => side && onChange({ people: side === "random" ? side : [side] })}
    />
  );
}

function whoMovesFirst({ variant, turn }: Game): string {
  const side = sideName(turn);
  if (!redSideOf(variant)) return t("setup-moves-first", { side });
  return t("setup-moves-first-with-note", { side, note: t("common-black-is-red") });
}

export function sideOptions({ variant, sides }: Pick<Game, "variant" | "sides">) {
  return sides.map((side) => ({
    value: side,
    label: (
      <>
        <PieceIcon variant={variant} side={side} />
        {sideName(side)}
      </>
    ),
  }));
}

export function PlayerCount(props: { game: Game; onChange: (to: RuleOptions) => void }) {
  const {
    game: { variant, rules },
    onChange,
  } = props;
  const playerCounts = playerCountsOf(variant);
  if (playerCounts.length === 1) return null;
  return (
    <Choice
      label={t("setup-players")}
      value={rules.players}
      options={playerCounts.map((value) => ({ value, label: value }))}
      onChange={(players = 2) => onChange({ players, teams: players >= 4 && rules.teams === true })}
    />
  );
}

function ManySeats({ plan, game, onChange, canResize }: PlanProps & { canResize: boolean }) {
  const people = plan.people === "random" ? [] : plan.people;
  const byLink = isByLink(plan, game);
  const changeRules = (changes: RuleOptions) => {
    const rules = { ...plan.rules, ...changes };
    const { sides, turn } = new Game(game.variant, { rules });
    // A person whose side no longer plays takes the first seat.
    const isUnseated = people.length > 0 && !people.some((side) => sides.includes(side));
    onChange({ rules, byLink: false, ...((isUnseated || plan.byLink) && { people: [turn] }) });
  };
  const seat = (side: Side, isPerson: boolean) => {
    onChange({ people: isPerson ? [...people, side] : people.filter((other) => other !== side) });
  };
  return (
    <>
      {canResize && <PlayerCount game={game} onChange={changeRules} />}
      {game.sides.length === 2 && (
        <Switch
          label={t("setup-by-link")}
          help={byLink ? t("setup-by-link-help") : undefined}
          checked={byLink}
          onChange={(byLink) => onChange({ byLink, people: [game.turn] })}
        />
      )}
      {byLink && <OwnSide plan={plan} game={game} onChange={onChange} />}
      {!byLink && (
        <div class="seat-fields">
          {game.sides.map((side) => (
            <div key={side}>
              <PieceIcon variant={game.variant} side={side} />
              <Choice
                label={sideName(side)}
                value={people.includes(side)}
                options={[
                  { value: true, label: t("setup-person") },
                  { value: false, label: t("common-computer") },
                ]}
                onChange={(isPerson) => seat(side, isPerson)}
              />
            </div>
          ))}
        </div>
      )}
    </>
  );
}
