import { signal } from "@preact/signals";
import { HansuError } from "hansu";
import { strings } from "../i18n.ts";

const t = strings({
  loadFailed: [
    "Part of Hansu could not be loaded. Check the connection and try again.",
    "필요한 파일을 받지 못했습니다. 연결을 확인하고 다시 해 보세요.",
  ],
});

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

export function messageOf(error: unknown): string {
  if (error instanceof HansuError)
    return error.code === "load-failed" ? t.loadFailed : error.message;
  const message = error instanceof Error ? error.message : String(error);
  // How the browsers word a failed `import()`.
  return /imported module|module script/i.test(message) ? t.loadFailed : message;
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
