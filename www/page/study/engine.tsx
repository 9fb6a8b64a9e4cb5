import type { Game, Line, RecordNode, Suggestion } from "hansu";
import type { Shape } from "hansu/board";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { nextSide } from "../../shared/sides.ts";
import { libraryLanguage, texts } from "../i18n/texts.ts";
import { sideName } from "../names.ts";
import { arrowFor, moveText } from "../notation.ts";
import { messageOf } from "../ui/errors.ts";
import { Switch } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import type { Study } from "./study.ts";

const t = texts("analysis");

const LINES = 3;
const THINKING_MS = 8000;
/** Stepping quickly through a game starts no searches. */
const SETTLE_MS = 150;

export interface EngineResult {
  /** For the position shown, once the engine has spoken. */
  readonly found?: Suggestion;
  readonly error?: unknown;
}

export function useEngine({ node, game }: Study, isOn: boolean): EngineResult {
  const [state, setState] = useState<EngineResult & { node?: RecordNode }>({});
  useLayoutEffect(() => {
    if (!isOn || game.outcome) return;
    const abort = new AbortController();
    const { signal } = abort;
    const report = (found: Suggestion) => signal.aborted || setState({ node, found });
    const fail = (error: unknown) => signal.aborted || setState({ node, error });
    // Stopped and not aborted, the engine keeps what it has learnt for the next position.
    const options = { lines: LINES, timeMs: THINKING_MS, stop: signal, onProgress: report };
    const timer = setTimeout(() => game.suggest(options).then(report, fail), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [node, isOn, libraryLanguage()]);
  return isOn && state.node === node ? state : {};
}

/** The best move's arrow is the thickest, and is drawn last. */
export function arrowsFor(found: Suggestion | undefined): Shape[] {
  const arrows = found?.lines.map(({ move }, rank) => arrowFor(move, [1.15, 0.65, 0.35][rank]));
  return arrows?.reverse() ?? [];
}

interface Props extends EngineResult {
  study: Study;
  isOn: boolean;
  onSwitch: (isOn: boolean) => void;
  /** Shown under the lines. */
  children: ComponentChildren;
}

export function EngineLines({ study, found, error, isOn, onSwitch, children }: Props) {
  const { game } = study;
  // A small screen shows only the best line until it is asked for more.
  const [isOpen, setOpen] = useState(false);
  const label = found ? labelFor(game, found) : t("analysis-engine");
  return (
    <section class={isOpen ? "engine open" : "engine"} aria-label={t("analysis-engine")}>
      <Switch label={label} checked={isOn} onChange={onSwitch} />
      {isOn && !game.outcome && (
        <button
          type="button"
          class="icon-button"
          aria-label={t("analysis-more-lines")}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <Icon name="down" />
        </button>
      )}
      {isOn && !game.outcome && (
        <div class="lines">
          {error !== undefined && <p class="warning">{messageOf(error)}</p>}
          {found?.lines.map((line, rank) => (
            <button key={rank} type="button" onClick={() => study.play(line.move)}>
              <strong>{scoreText(game, line)}</strong>
              <span>{line.line.slice(0, 10).map(moveText).join("\u2002")}</span>
            </button>
          ))}
        </div>
      )}
      {isOn && !game.outcome && children}
    </section>
  );
}

/** Once the result is certain, the depth no longer matters. */
function labelFor({ sides, turn }: Game, { proven, depth }: Suggestion): string {
  if (!proven) return t("analysis-engine-at-depth", { depth });
  if (proven === "draw") return t("analysis-proven-draw");
  const winner = proven === "win" ? turn : nextSide(sides, turn);
  return t("analysis-proven-win", { side: sideName(winner) });
}

/** Names the side that leads, so that nobody need know whose plus it is. */
function scoreText({ sides, turn }: Game, { score, mate, proven }: Line): string {
  const isAhead = (mate ?? score) > 0;
  const lead = (Math.abs(score) / 100).toFixed(1);
  if (sides.length > 2)
    return `${sideName(turn)} ${mate ? `#${mate}` : (isAhead ? "+" : "−") + lead}`;
  const leader = sideName(isAhead ? turn : nextSide(sides, turn));
  if (mate !== null) return t("analysis-wins-in", { side: leader, moves: Math.abs(mate) });
  if (proven === "draw") return t("analysis-draw");
  if (proven) return t("analysis-wins", { side: leader });
  return lead === "0.0" ? t("analysis-even") : `${leader} +${lead}`;
}
