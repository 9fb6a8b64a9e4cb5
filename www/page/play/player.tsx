import type { Game, PieceKind, Side } from "hansu";
import { familyOf, sideLabel } from "../families.ts";
import { texts } from "../i18n/texts.ts";
import { kindName, sideName } from "../names.ts";
import { PieceIcon } from "../ui/piece.tsx";
import { ClockFace } from "./clock-face.tsx";
import type { Match } from "./match.ts";

const t = texts("common", "play");

/** One seat: who sits there, the score, what they have taken, and their clock. */
export function Player({ match, side }: { match: Match; side: Side }) {
  const { shown } = match;
  const points = (shown.points as Partial<Record<Side, number>> | null)?.[side];
  const isToMove = !shown.outcome && shown.turn === side;
  const who = occupant(match, side);
  return (
    <section class={isToMove ? "player to-move" : "player"} aria-label={sideName(side)}>
      <PieceIcon variant={shown.variant} side={side} />
      <div class="who">
        <p>
          <strong>{sideLabel(shown.variant, side)}</strong>{" "}
          {who && <span class="muted">{who}</span>}
        </p>
        {points !== undefined && (
          <span
            class="points"
            role="img"
            aria-label={t("play-points", { points })}
            title={t("play-points", { points })}
          >
            {points}
          </span>
        )}
        {shown.sides.length === 2 && <Captured game={shown} by={side} />}
      </div>
      {match.clock && <ClockFace clock={match.clock} side={side} />}
    </section>
  );
}

function occupant({ saved, people, present, clock }: Match, side: Side): string {
  const { sides, rules, finished } = present;
  const level = sides.length > 2 ? [] : [t("common-level", { level: saved.level })];
  // Beside a clock there is room for only one of the two.
  const computer = clock && level.length > 0 ? level : [t("common-computer"), ...level];
  const person = people.length === 1 ? [t("common-you")] : [];
  const { teamOf = (seat: number) => (seat % (sides.length / 2)) + 1 } = familyOf(present.variant);
  const team = rules.teams ? [t("play-team", { team: teamOf(sides.indexOf(side)) })] : [];
  const isOut = sides.length > 2 && !present.pieces.some((piece) => piece.side === side);
  if (isOut) return [...team, t("play-is-out")].join(" · ");
  const who = finished.includes(side)
    ? [t("play-is-home")]
    : people.includes(side)
      ? person
      : saved.friend
        ? [t("common-friend")]
        : computer;
  return [...team, ...who].join(" · ");
}

function Captured({ game, by }: { game: Game; by: Side }) {
  const byKind = new Map<PieceKind, { side: Side; count: number }>();
  for (const { side, kind } of game.captured) {
    if (side !== by) byKind.set(kind, { side, count: (byKind.get(kind)?.count ?? 0) + 1 });
  }
  if (byKind.size === 0) return null;
  return (
    <ul class="captured" aria-label={t("play-taken")}>
      {[...byKind].map(([kind, { side, count }]) => (
        <li key={kind}>
          <PieceIcon variant={game.variant} side={side} kind={kind} alt={kindName(kind, side)} />
          {count > 1 && count}
        </li>
      ))}
    </ul>
  );
}
