import type { ComponentChildren } from "preact";
import { texts } from "../i18n/texts.ts";
import { IconButton } from "./button.tsx";
import { usePageKeys } from "./keys.ts";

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
  usePageKeys((event) => {
    const step = STEPS.find(({ key }) => key === event.key);
    if (!step || !isFreeKey(event)) return;
    event.preventDefault();
    onStep(step.plies);
  });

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
  return !document.querySelector("dialog[open]");
}
