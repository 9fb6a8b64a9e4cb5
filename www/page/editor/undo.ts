import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { readLocal, writeLocal } from "../storage/local.ts";
import { usePageKeys } from "../ui/keys.ts";

const STEPS_KEPT = 200;

const Steps = v.object({
  earlier: v.array(v.string()),
  present: v.string(),
  later: v.array(v.string()),
});
type Steps = v.InferOutput<typeof Steps>;

/** The editor's position as an address, with those before and after it. They last as long as the tab. */
export function useUndo(first: string) {
  const [steps, setSteps] = useState<Steps>(() => {
    const kept = readLocal("editor", Steps, "sessionStorage");
    return kept?.present === first ? kept : { earlier: [], present: first, later: [] };
  });
  useLayoutEffect(() => writeLocal("editor", steps, "sessionStorage"), [steps]);
  const { earlier, present, later } = steps;
  const previous = earlier.at(-1);
  const [next] = later;
  return {
    present,
    change(to: string): void {
      if (to !== present)
        setSteps({ earlier: [...earlier, present].slice(-STEPS_KEPT), present: to, later: [] });
    },
    undo: previous
      ? () =>
          setSteps({ earlier: earlier.slice(0, -1), present: previous, later: [present, ...later] })
      : undefined,
    redo: next
      ? () => setSteps({ earlier: [...earlier, present], present: next, later: later.slice(1) })
      : undefined,
  };
}

/** Ctrl+Z or ⌘Z undoes, and with Shift redoes. */
export function useUndoKeys({ undo, redo }: ReturnType<typeof useUndo>): void {
  usePageKeys((event) => {
    if (event.code !== "KeyZ" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    (event.shiftKey ? redo : undo)?.();
  });
}
