import type { ComponentProps } from "preact";
import { Icon } from "../ui/icon.tsx";

interface Props {
  href: string;
  icon: ComponentProps<typeof Icon>["name"];
  title: string;
  detail: string;
}

/** A link to a set of exercises. */
export function TrainerCard({ href, icon, title, detail }: Props) {
  return (
    <a class="resume trainer" href={href}>
      <Icon name={icon} />
      <span>
        <strong>{title}</strong>
        <small>{detail}</small>
      </span>
      <Icon name="next" />
    </a>
  );
}
