import { withTexts } from "../i18n/texts.ts";
import { reportingErrors } from "../ui/errors.ts";
import { isTyping } from "../ui/keys.ts";

const open = reportingErrors(async (input: File | string) => {
  await (await withTexts(import("./dialog.tsx"))).openOrAsk(input);
});

/** Opens a record, a position or a link that is dropped or pasted anywhere but in a text field. */
export function acceptDropsAndPastes(): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => take(event, event.dataTransfer?.files[0]));
  addEventListener("paste", (event) => {
    if (isTyping(event)) return;
    take(event, event.clipboardData?.files[0] ?? event.clipboardData?.getData("text").trim());
  });
}

function take(event: Event, input: File | string | undefined): void {
  if (!input) return;
  event.preventDefault();
  open(input);
}
