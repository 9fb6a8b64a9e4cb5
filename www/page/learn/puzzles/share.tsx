import type { Puzzle } from "hansu";
import { language, texts } from "../../i18n/texts.ts";
import { href } from "../../router.ts";
import { CopyField } from "../../share/copy-field.tsx";
import { EmbedFields } from "../../share/embed-fields.tsx";
import { snippets } from "../../share/snippets.ts";
import { Dialog, showDialog } from "../../ui/dialog.tsx";

const t = texts("puzzles");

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
    lang: language.value,
  };
  return (
    <Dialog title={t("puzzles-share")}>
      <CopyField
        label={t("puzzles-link")}
        value={new URL(href("puzzles", variant, id), location.href).href}
      />
      <p class="muted">{t("puzzles-embed-help")}</p>
      <EmbedFields
        snippets={snippets(attributes, 640)}
        labels={{ script: t("puzzles-script"), iframe: t("puzzles-iframe") }}
      />
    </Dialog>
  );
}
