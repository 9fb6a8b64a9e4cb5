import { texts } from "../i18n/texts.ts";
import { messageOf } from "./errors.ts";
import { Problem } from "./problem.tsx";

const t = texts("common");

/** For an address that leads nowhere, or whose contents were refused with `error`. */
export function BrokenLink({ error }: { error?: unknown }) {
  return (
    <Problem
      title={t("common-broken-link")}
      message={error ? messageOf(error) : t("common-no-such-page")}
    />
  );
}
