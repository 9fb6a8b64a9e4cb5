/** Messages and errors in an element's language. */

import { HansuError } from "../lib/error.ts";
import { findLanguage, format, type Message } from "../lib/messages.ts";
import type { ErrorCode, Lang } from "../lib/types.ts";

/** The language of the nearest `lang`, also from inside a shadow root. English if there is none. */
export function langOf(element: Element): Lang {
  const tag = element.closest("[lang]")?.getAttribute("lang");
  const root = element.getRootNode();
  const isShadow = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && "host" in root;
  if (tag == null && isShadow) return langOf((root as ShadowRoot).host);
  return findLanguage(tag?.trim()) ?? "en";
}

/** A message in an element's language. */
export function formatFor(element: Element, message: Message): string {
  return format(langOf(element), message);
}

/** An error in an element's language. */
export function errorFor(element: Element, code: ErrorCode, message: Message): HansuError {
  return new HansuError(code, formatFor(element, message));
}
