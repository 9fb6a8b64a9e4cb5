import { texts } from "../i18n/texts.ts";
import { navigate } from "../router.ts";
import { toast } from "../ui/toast.tsx";

const t = texts("backup");

/** What became of the games, analyses and collections in a backup. */
export type RestoreCounts = Record<"added" | "known" | "unreadable", number>;

export function nothingRestored(): RestoreCounts {
  return { added: 0, known: 0, unreadable: 0 };
}

/** Shows the list of games, and says what came. */
export function reportRestored({ added, known, unreadable }: RestoreCounts): void {
  navigate("#games");
  if (unreadable === 0) toast(t("backup-restored", { added, known }));
  else toast(t("backup-restored-in-part", { added, known, unreadable }));
}
