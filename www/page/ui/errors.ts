import { HansuError } from "hansu";
import { texts } from "../i18n/texts.ts";
import { toast } from "./toast.tsx";

const t = texts("common");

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
export function reportingErrors<Args extends unknown[]>(action: (...args: Args) => unknown) {
  return async (...args: Args): Promise<void> => {
    try {
      await action(...args);
    } catch (error) {
      toast(messageOf(error));
    }
  };
}
