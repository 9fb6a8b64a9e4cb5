import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref for a list of moves, which keeps its current move in view as that or its size changes. */
export function useCurrentMoveInView<Box extends HTMLElement>(
  current: unknown,
): RefObject<Box | null> {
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
