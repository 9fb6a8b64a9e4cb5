import { signal } from "@preact/signals";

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
