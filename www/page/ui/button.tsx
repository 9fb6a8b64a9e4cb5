import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  icon?: IconName;
  /** `tool` has its text under the icon, for a toolbar. */
  look?: "plain" | "primary" | "danger" | "tool";
  disabled?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

export function Button({ icon, look = "plain", disabled, onClick, children }: ButtonProps) {
  return (
    <button type="button" class={`button ${look}`} {...pressable(onClick, disabled)}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** Quick presses all count, and are not taken for a double tap. */
  repeats?: boolean;
  disabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, repeats, disabled, onClick }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      data-repeats={repeats}
      {...pressable(onClick, disabled)}
    >
      <Icon name={icon} />
    </button>
  );
}

/** With `aria-disabled`, a button that goes off when pressed keeps the keyboard's focus. */
function pressable(onClick: () => void, disabled = false) {
  return disabled ? { "aria-disabled": true } : { onClick: () => onClick() };
}
