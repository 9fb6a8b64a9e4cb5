import { strings } from "../i18n.ts";
import { Problem } from "./problem.tsx";
import { messageOf } from "./toast.tsx";

const t = strings({
  title: ["This link is broken", "잘못된 링크입니다"],
  noSuchPage: ["There is no such page.", "없는 페이지입니다."],
});

/** For an address that leads nowhere, or whose contents were refused with `error`. */
export function BrokenLink({ error }: { error?: unknown }) {
  return <Problem title={t.title} message={error ? messageOf(error) : t.noSuchPage} />;
}
