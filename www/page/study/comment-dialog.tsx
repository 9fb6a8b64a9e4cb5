import { moveText } from "../notation.ts";
import { Button } from "../ui/button.tsx";
import { closeDialog, Dialog, showDialog } from "../ui/dialog.tsx";
import { Choice } from "../ui/fields.tsx";
import { t } from "./strings.ts";
import type { Study } from "./study.ts";

const MARKS = ["!!", "!", "!?", "?!", "?", "??"];

export function showComment(study: Study): void {
  showDialog(() => <CommentDialog study={study} />);
}

/** Edits take effect as they are typed, so closing the dialog in any way loses nothing. */
function CommentDialog({ study }: { study: Study }) {
  const { node } = study;
  const title = node.move ? t.commentOn(moveText(node.move)) : t.commentAtStart;
  const setComment = (comment: string) => study.edit(() => Object.assign(node, { comment }));
  const setMark = (mark: string) => {
    const others = node.marks.filter((other) => !MARKS.includes(other));
    study.edit(() => Object.assign(node, { marks: mark ? [mark, ...others] : others }));
  };
  return (
    <Dialog title={title}>
      <textarea
        aria-label={t.comment}
        rows={4}
        autofocus
        defaultValue={node.comment}
        onInput={(event) => setComment(event.currentTarget.value)}
      />
      {node.move && (
        <Choice
          label={t.mark}
          value={node.marks.find((mark) => MARKS.includes(mark)) ?? ""}
          options={["", ...MARKS].map((value) => ({ value, label: value || t.noMark }))}
          onChange={setMark}
        />
      )}
      <Button look="primary" onClick={closeDialog}>
        {t.done}
      </Button>
    </Dialog>
  );
}
