import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../names.ts";
import { Store, useStore } from "../store.ts";
import { Button, IconButton } from "./button.tsx";

const shown = new Store<{ key: symbol; view: () => ComponentChildren } | null>(null);

/** Shows a `Dialog` in place of any other. `view` is called again when the language changes. */
export function showDialog(view: () => ComponentChildren): void {
  shown.value = { key: Symbol(), view };
}

export function closeDialog(): void {
  shown.value = null;
}

export function DialogHost() {
  const dialog = useStore(shown);
  return dialog && <div key={dialog.key}>{dialog.view()}</div>;
}

export function Dialog({ title, children }: { title: string; children: ComponentChildren }) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it before it is removed gives the focus back.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      aria-labelledby="dialog-title"
      onCancel={closeDialog}
      onPointerDown={(event) => event.target === ref.current && closeDialog()}
    >
      <div class="dialog-body">
        <header>
          <h2 id="dialog-title">{title}</h2>
          <IconButton icon="close" label={words.close} onClick={closeDialog} />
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
export function ask({ title, text, yes, no, danger }: Question, action: () => void): void {
  const agree = () => {
    closeDialog();
    action();
  };
  showDialog(() => (
    <Dialog title={title}>
      {text && <p>{text}</p>}
      <div class="buttons end">
        <Button onClick={closeDialog}>{no ?? words.cancel}</Button>
        <Button look={danger ? "danger" : "primary"} onClick={agree}>
          {yes}
        </Button>
      </div>
    </Dialog>
  ));
}
