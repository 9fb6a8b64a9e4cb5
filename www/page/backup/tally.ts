import { navigate } from "../router.ts";
import { toast } from "../ui/toast.tsx";
import { t } from "./strings.ts";

/** What became of the games, analyses and collections in a backup. */
export type Tally = Record<"added" | "known" | "unreadable", number>;

export function newTally(): Tally {
  return { added: 0, known: 0, unreadable: 0 };
}

/** Shows the list of games, and says what came. Returns that there is no problem to show. */
export function reportRestored({ added, known, unreadable }: Tally): [] {
  navigate("#games");
  toast(
    unreadable > 0
      ? `${t.restored(added, known)} ${t.unreadable(unreadable)}`
      : t.restored(added, known),
  );
  return [];
}
