import { useLayoutEffect } from "preact/hooks";
import { strings } from "../i18n.ts";

export const brand = strings({ name: ["Hansu", "한수"] });

/** A screen's heading, which names the browser's tab too. */
export function Title({ text, hidden }: { text: string; hidden?: boolean }) {
  const title = text === brand.name ? text : `${text} · ${brand.name}`;
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  return <h1 class={hidden ? "unseen" : undefined}>{text}</h1>;
}
