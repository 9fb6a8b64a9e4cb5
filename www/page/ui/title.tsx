import { useLayoutEffect } from "preact/hooks";
import { texts } from "../i18n/texts.ts";

const t = texts("common");

/** A screen's heading, which names the browser's tab too. */
export function Title({ text, hidden }: { text: string; hidden?: boolean }) {
  const title = text === t("common-brand") ? text : `${text} · ${t("common-brand")}`;
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  return <h1 class={hidden ? "unseen" : undefined}>{text}</h1>;
}
