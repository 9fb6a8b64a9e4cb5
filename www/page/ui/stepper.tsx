import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isTyping } from "../drop.ts";
import { strings } from "../i18n.ts";
import { IconButton } from "./button.tsx";

const t = strings({
  first: ["To the start", "처음으로"],
  previous: ["One move back", "이전 수"],
  next: ["One move on", "다음 수"],
  last: ["To the last move", "마지막 수로"],
});

const STEPS = [
  { icon: "first", key: "Home", plies: -Infinity },
  { icon: "previous", key: "ArrowLeft", plies: -1 },
  { icon: "next", key: "ArrowRight", plies: 1 },
  { icon: "last", key: "End", plies: Infinity },
] as const;

interface Props {
  atStart: boolean;
  atEnd: boolean;
  onStep: (plies: number) => void;
  /** Further buttons in the row. */
  children?: ComponentChildren;
}

/** Steps through a game, by buttons or by the keys that nothing else has used. */
export function Stepper({ atStart, atEnd, onStep, children }: Props) {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const step = STEPS.find(({ key }) => key === event.key);
      if (!step || !isFreeKey(event)) return;
      event.preventDefault();
      onStep(step.plies);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [onStep]);

  return (
    <div class="stepper">
      {STEPS.map(({ icon, plies }) => (
        <IconButton
          key={icon}
          icon={icon}
          label={t[icon]}
          disabled={plies < 0 ? atStart : atEnd}
          onClick={() => onStep(plies)}
        />
      ))}
      {children}
    </div>
  );
}

function isFreeKey(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return false;
  return !isTyping(event) && !document.querySelector("dialog[open]");
}

/** Scrolls a list of moves, and never the page, so that its current move is in the middle. */
export function revealCurrent(list: HTMLElement | null): void {
  const current = list?.querySelector("[aria-current]");
  if (!list) return;
  if (!current) {
    list.scrollTo(0, 0);
    return;
  }
  const outer = list.getBoundingClientRect();
  const inner = current.getBoundingClientRect();
  list.scrollBy(
    inner.left - outer.left - (outer.width - inner.width) / 2,
    inner.top - outer.top - (outer.height - inner.height) / 2,
  );
}
