import { useLayoutEffect } from "preact/hooks";

/** Whether the event happened in a text field or a list, which has its own use for keys. */
export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return (
    target instanceof Element && target.matches("input:not([type=checkbox]), textarea, select")
  );
}

/** Hears the keys pressed anywhere on the page but in a field. */
export function usePageKeys(onKey: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => isTyping(event) || onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [onKey]);
}
