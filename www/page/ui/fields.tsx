import { type VariantId, variants } from "hansu";
import type { ComponentChildren } from "preact";
import { useId, useReducer } from "preact/hooks";
import { texts } from "../i18n/texts.ts";
import { variantName } from "../names.ts";
import { Icon } from "./icon.tsx";

const t = texts("common");

interface FieldProps<T, Label> {
  label: string;
  value: T;
  options: readonly { value: T; label: Label }[];
  onChange: (value: T) => void;
  /** A line under the field. */
  help?: string;
}

/** One of a few options, all in sight. `look` is a further class for their row. */
export function Choice<T>(props: FieldProps<T, ComponentChildren> & { look?: string }) {
  const name = useId();
  // If the change is refused, rendering again puts the mark back on the old option.
  const [, renderAgain] = useReducer<number, void>((count) => count + 1, 0);
  return (
    <fieldset class="field">
      <legend>{props.label}</legend>
      <div class={`choice ${props.look ?? ""}`}>
        {props.options.map(({ value, label }) => (
          <label key={String(value)}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => {
                props.onChange(value);
                renderAgain();
              }}
            />
            {label}
          </label>
        ))}
      </div>
      {props.help && <p class="help">{props.help}</p>}
    </fieldset>
  );
}

/** One of many options. With `bare`, it shows only the chosen one, as text that may wrap. */
export function Select<T>(props: FieldProps<T, string> & { bare?: boolean }) {
  const id = useId();
  const { options } = props;
  return (
    <div class={props.bare ? "select" : "select row"}>
      <label for={id} class={props.bare ? "unseen" : undefined}>
        {props.label}
      </label>
      {props.bare && (
        <span class="chosen" aria-hidden="true">
          <span>{options.find(({ value }) => value === props.value)?.label}</span>
          <Icon name="down" />
        </span>
      )}
      <select
        id={id}
        value={String(props.value)}
        onChange={(event) => {
          const option = options[event.currentTarget.selectedIndex];
          if (option) props.onChange(option.value);
        }}
      >
        {options.map(({ value, label }) => (
          <option key={String(value)} value={String(value)}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function variantOptions(): { value: VariantId; label: string }[] {
  return variants.map(({ id }) => ({ value: id, label: variantName(id) }));
}

export function VariantSelect(props: { value: VariantId; onChange: (id: VariantId) => void }) {
  return <Select bare label={t("common-game")} options={variantOptions()} {...props} />;
}

interface SwitchProps {
  label: string;
  help?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, help, checked, onChange }: SwitchProps) {
  return (
    <label class="switch row">
      <span>
        {label}
        {help && <small class="help">{help}</small>}
      </span>
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
