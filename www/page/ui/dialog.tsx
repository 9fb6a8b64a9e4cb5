import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { texts } from "../i18n/texts.ts";
import { route } from "../router.ts";
import { Button, IconButton } from "./button.tsx";

const t = texts("common");

interface ShownDialog {
  readonly key: symbol;
  readonly view: () => ComponentChildren;
  readonly onClose: (() => void) | undefined;
}

const shown = signal<ShownDialog | null>(null);

/** A count, for a screen that shows what a dialog can change. */
export const dialogsClosed = signal(0);

/** Shows a `Dialog` in place of any other. `view` is called again when the language changes. */
export function showDialog(view: () => ComponentChildren, onClose?: () => void): void {
  closeDialog();
  shown.value = { key: Symbol(), view, onClose };
}

export function closeDialog(): void {
  if (!shown.peek()) return;
  shown.peek()?.onClose?.();
  dialogsClosed.value = dialogsClosed.peek() + 1;
  shown.value = null;
}

route.subscribe(closeDialog);

export function DialogHost() {
  const dialog = shown.value;
  return dialog && <div key={dialog.key}>{dialog.view()}</div>;
}

export function Dialog({ title, children }: { title: string; children: ComponentChildren }) {
  const ref = useRef<HTMLDialogElement>(null);
  const isPressedOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it before it is removed gives the focus back.
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it, through onCancel
    <dialog
      ref={ref}
      aria-labelledby="dialog-title"
      onCancel={closeDialog}
      onPointerDown={(event) => {
        isPressedOutside.current = event.target === ref.current;
      }}
      // Not before the click, which would then land on what is behind the dialog.
      onClick={(event) => event.target === ref.current && isPressedOutside.current && closeDialog()}
    >
      <div class="dialog-body">
        <header>
          <h2 id="dialog-title">{title}</h2>
          <IconButton icon="close" label={t("common-close")} onClick={closeDialog} />
        </header>
        {children}
      </div>
    </dialog>
  );
}

interface Question {
  title: string;
  text?: string;
  /** The words on the button that says yes. */
  yes: string;
  no?: string;
  danger?: boolean;
}

/** Calls `action` if the user says yes. */
export function ask(question: Question, action: () => void): void {
  void askYesOrNo(question).then((answer) => answer && action());
}

/** Whether the user said yes or no. `undefined` if the dialog closed without an answer. */
export function askYesOrNo({
  title,
  text,
  yes,
  no,
  danger,
}: Question): Promise<boolean | undefined> {
  return new Promise((resolve) => {
    const answer = (isYes: boolean) => () => {
      resolve(isYes);
      closeDialog();
    };
    const view = () => (
      <Dialog title={title}>
        {text && <p>{text}</p>}
        <div class="buttons end">
          <Button onClick={answer(false)}>{no ?? t("common-cancel")}</Button>
          <Button look={danger ? "danger" : "primary"} onClick={answer(true)}>
            {yes}
          </Button>
        </div>
      </Dialog>
    );
    showDialog(view, () => resolve(undefined));
  });
}
