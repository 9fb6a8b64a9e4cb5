import { signal } from "@preact/signals";
import { HansuError } from "hansu";
import { texts } from "../i18n/texts.ts";

const t = texts("common");

const text = signal("");
let timer: number | undefined;

/** Shows a short message, which screen readers say too. */
export function toast(message: string): void {
  text.value = message;
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      text.value = "";
    },
    3000 + 50 * message.length,
  );
}

export function ToastHost() {
  const message = text.value;
  return (
    <div class="toasts" role="status">
      {message && <p key={message}>{message}</p>}
    </div>
  );
}

export function isLoadFailure(error: unknown): boolean {
  if (error instanceof HansuError) return error.code === "load-failed";
  // How the browsers word a failed `import()`.
  return /imported module|module script/i.test(String(error));
}

export function messageOf(error: unknown): string {
  if (isLoadFailure(error)) return t("common-load-failed");
  return error instanceof Error ? error.message : String(error);
}

/** Wraps an event handler, so that the user hears of its failure. */
export function attempt<Args extends unknown[]>(action: (...args: Args) => unknown) {
  return async (...args: Args): Promise<void> => {
    try {
      await action(...args);
    } catch (error) {
      toast(messageOf(error));
    }
  };
}
