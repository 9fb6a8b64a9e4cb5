/** The browser restores a scroll position too early for screens that load after the page. */

import { isObject } from "./storage/local.ts";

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
  const wanted = isObject(history.state) ? Number(history.state.scrollY) || 0 : 0;
  scrollTo(0, 0);
  const observer = new ResizeObserver(() => {
    if (document.documentElement.scrollHeight < wanted + innerHeight - 1) return;
    if (wanted > 0) scrollTo(0, wanted);
    observer.disconnect();
  });
  observer.observe(content);
  return () => observer.disconnect();
}
