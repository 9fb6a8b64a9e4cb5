import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isTyping } from "../drop.ts";
import { texts } from "../i18n/texts.ts";
import { IconButton } from "./button.tsx";

const t = texts("common");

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
          label={t(`common-step-${icon}`)}
          repeats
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

/** A ref for a list of moves, which keeps its current move in view as that or its size changes. */
export function useMoveList<Box extends HTMLElement>(current: unknown): RefObject<Box | null> {
  const list = useRef<Box>(null);
  useLayoutEffect(() => {
    const box = list.current;
    if (!box) return;
    // An observer also reports the size that it starts with.
    const observer = new ResizeObserver(() => revealCurrent(box));
    observer.observe(box);
    return () => observer.disconnect();
  }, [current]);
  return list;
}

/** Scrolls the list, and never the page, so that its current move and that move's comment are in the middle. */
function revealCurrent(list: HTMLElement): void {
  const current = list.querySelector("[aria-current]");
  if (!current) {
    list.scrollTo(0, 0);
    return;
  }
  const outer = list.getBoundingClientRect();
  const inner = current.getBoundingClientRect();
  const comment = current.nextElementSibling?.closest(".comment")?.getBoundingClientRect();
  const height = (comment ?? inner).bottom - inner.top;
  list.scrollBy(
    inner.left - outer.left - (outer.width - inner.width) / 2,
    inner.top - outer.top - Math.max(0, outer.height - height) / 2,
  );
}
