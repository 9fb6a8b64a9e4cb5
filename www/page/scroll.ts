/** The browser restores a scroll position too early for screens that load after the page. */

import * as v from "valibot";

const Scrolled = v.object({ scrollY: v.number() });

const SETTLE_MS = 100;

let timer: number | undefined;

/** Keeps the scroll position in the history entry. */
export function rememberScroll(): void {
  history.scrollRestoration = "manual";
  addEventListener("scroll", () => {
    const { hash } = location;
    clearTimeout(timer);
    timer = setTimeout(
      () => hash === location.hash && history.replaceState({ scrollY }, ""),
      SETTLE_MS,
    );
  });
}

/** Scrolls to where this history entry was left, once `content` is tall enough. Returns a way to cancel. */
export function restoreScroll(content: Element): () => void {
  clearTimeout(timer);
  const wanted = v.is(Scrolled, history.state) ? history.state.scrollY : 0;
  scrollTo(0, 0);
  const observer = new ResizeObserver(() => {
    if (document.documentElement.scrollHeight < wanted + innerHeight - 1) return;
    if (wanted > 0) scrollTo(0, wanted);
    observer.disconnect();
  });
  observer.observe(content);
  return () => observer.disconnect();
}
