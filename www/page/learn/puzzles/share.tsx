import type { Puzzle } from "hansu";
import { lang } from "../../i18n.ts";
import { href } from "../../router.ts";
import { CopyField } from "../../share/copy-field.tsx";
import { EmbedFields } from "../../share/embed-fields.tsx";
import { snippets } from "../../share/snippets.ts";
import { Dialog, showDialog } from "../../ui/dialog.tsx";
import { t } from "./strings.ts";

export function showPuzzleShare(puzzle: Puzzle): void {
  showDialog(() => <PuzzleShare puzzle={puzzle} />);
}

/** A snippet holds the whole puzzle, so it outlives any change to the collection. */
function PuzzleShare({ puzzle: { id, variant, fen, rules, solution } }: { puzzle: Puzzle }) {
  const attributes = {
    variant,
    mode: "puzzle",
    fen,
    ...(Object.keys(rules).length > 0 && { rules: JSON.stringify(rules) }),
    record: solution.join(" "),
    lang: lang(),
  };
  return (
    <Dialog title={t.share}>
      <CopyField label={t.link} value={new URL(href("puzzles", variant, id), location.href).href} />
      <p class="muted">{t.embedHelp}</p>
      <EmbedFields snippets={snippets(attributes, 640)} labels={t} />
    </Dialog>
  );
}
