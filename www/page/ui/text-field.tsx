import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  /** Its text when it appears. From then on, the user's typing is all that changes it. */
  first?: string | undefined;
  /** Whether it takes the focus when it appears. */
  takesFocus?: boolean;
  onInput: (value: string) => void;
}

/** A line of text beside its label. */
export function TextField({ label, first = "", takesFocus, onInput }: Props) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (field.current) field.current.value = first;
    if (takesFocus) field.current?.focus();
  }, []);
  return (
    <label class="text-field row">
      <span>{label}</span>
      <input
        ref={field}
        type="text"
        maxLength={1000}
        autocomplete="off"
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
