import { useId, useRef, useState } from "preact/hooks";
import { texts } from "../i18n/texts.ts";
import { IconButton } from "../ui/button.tsx";

const t = texts("share");

interface Props {
  label: string;
  value: string;
  /** Makes the field editable. */
  onInput?: (value: string) => void;
}

/** A line of text, with a button that copies it. */
export function CopyField({ label, value, onInput }: Props) {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const onCopy = async () => {
    if (field.current && (await copy(field.current))) setCopied(value);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="copy-row">
        <input
          ref={field}
          id={id}
          type="text"
          value={value}
          readOnly={!onInput}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => onInput?.(event.currentTarget.value)}
        />
        <IconButton
          icon={copied === value ? "check" : "copy"}
          label={t("share-copy", { what: label })}
          onClick={onCopy}
        />
        <span class="unseen" role="status">
          {copied === value && t("share-copied")}
        </span>
      </div>
    </div>
  );
}

/** Where the browser forbids copying, the text is left selected for the user. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page served over plain HTTP has no clipboard object.
    field.select();
    return document.execCommand("copy");
  }
}
