import { texts } from "../i18n/texts.ts";
import { moveText } from "../notation.ts";
import { Button } from "../ui/button.tsx";
import { closeDialog, Dialog, showDialog } from "../ui/dialog.tsx";
import { Choice } from "../ui/fields.tsx";
import type { Study } from "./study.ts";

const t = texts("analysis");

const MARKS = ["!!", "!", "!?", "?!", "?", "??"];

export function showComment(study: Study): void {
  showDialog(() => <CommentDialog study={study} />);
}

/** Edits take effect as they are typed, so closing the dialog in any way loses nothing. */
function CommentDialog({ study }: { study: Study }) {
  const { node } = study;
  const title = node.move
    ? t("analysis-comment-on", { move: moveText(node.move) })
    : t("analysis-comment-at-start");
  const setComment = (text: string) => study.edit(() => Object.assign(node, { text }));
  const setMark = (mark: string) => {
    const others = node.marks.filter((other) => !MARKS.includes(other));
    study.edit(() => Object.assign(node, { marks: mark ? [mark, ...others] : others }));
  };
  return (
    <Dialog title={title}>
      <textarea
        aria-label={t("analysis-comment")}
        rows={4}
        autofocus
        defaultValue={node.text}
        onInput={(event) => setComment(event.currentTarget.value)}
      />
      {node.move && (
        <Choice
          label={t("analysis-mark")}
          value={node.marks.find((mark) => MARKS.includes(mark)) ?? ""}
          options={["", ...MARKS].map((value) => ({
            value,
            label: value || t("analysis-no-mark"),
          }))}
          onChange={setMark}
        />
      )}
      <Button look="primary" onClick={closeDialog}>
        {t("analysis-done")}
      </Button>
    </Dialog>
  );
}
