import { texts } from "../i18n/texts.ts";
import { navigate } from "../router.ts";
import { toast } from "../ui/toast.tsx";

const t = texts("backup");

/** What became of the games, analyses and collections in a backup. */
export type Tally = Record<"added" | "known" | "unreadable", number>;

export function newTally(): Tally {
  return { added: 0, known: 0, unreadable: 0 };
}

/** Shows the list of games, and says what came. Returns that there is no problem to show. */
export function reportRestored({ added, known, unreadable }: Tally): [] {
  navigate("#games");
  if (unreadable === 0) toast(t("backup-restored", { added, known }));
  else toast(t("backup-restored-in-part", { added, known, unreadable }));
  return [];
}
