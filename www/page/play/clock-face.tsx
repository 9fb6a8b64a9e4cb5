import type { Side } from "hansu";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { texts } from "../i18n/texts.ts";
import { playSound } from "../sounds.ts";
import { type Clock, formatTime } from "./clock.ts";

const t = texts("play");

const LOW_TIME = 10_000;

export function ClockFace({ clock, side }: { clock: Clock; side: Side }) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const { time, periods, inByoYomi } = clock.read(side);
  const isRunning = clock.running === side;
  const isLow = time <= LOW_TIME && (inByoYomi || periods === 0);

  // Wakes only when the seconds shown change.
  useLayoutEffect(() => {
    if (!isRunning) return;
    const timer = setTimeout(
      () => {
        if (isLow) playSound("tick");
        redraw();
      },
      (time % 1000) + 10,
    );
    return () => clearTimeout(timer);
  });

  return (
    <div class={`clock${isRunning ? " running" : ""}${isLow ? " low" : ""}`} role="timer">
      <span class="unseen">{t("play-time")}</span>
      <strong>{formatTime(time)}</strong>
      {clock.control.periods > 0 && <small>{t("play-periods", { count: periods })}</small>}
    </div>
  );
}
