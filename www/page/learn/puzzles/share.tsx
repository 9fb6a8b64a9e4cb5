import type { Puzzle } from "../../../lib/index.ts";
import { lang } from "../../i18n.ts";
import { href } from "../../router.ts";
import { CopyField } from "../../share/copy-field.tsx";
import { siteFile, tag } from "../../share/snippets.ts";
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
  const script = tag("script", { type: "module", src: siteFile("board.js") });
  const frame = {
    src: `${siteFile("embed.html")}#${new URLSearchParams(attributes)}`,
    title: "Hansu",
    width: "480",
    height: "620",
    style: "border:0;max-width:100%",
  };
  return (
    <Dialog title={t.share}>
      <CopyField label={t.link} value={new URL(href("puzzles", variant, id), location.href).href} />
      <CopyField label={t.script} value={script + tag("hansu-board", attributes)} />
      <CopyField label={t.iframe} value={tag("iframe", frame)} />
      <p class="muted">{t.embedHelp}</p>
    </Dialog>
  );
}
