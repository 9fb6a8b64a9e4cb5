import type { ComponentChildren } from "preact";
import { Icon } from "./icon.tsx";

export type Tone = "plain" | "right" | "wrong";

/** The answer to what the player just did. It stays in the page, so that screen readers follow it. */
export function Feedback({ tone, children }: { tone: Tone; children: ComponentChildren }) {
  return (
    <div class={`feedback ${tone}`} role="status">
      {tone !== "plain" && <Icon name={tone === "right" ? "check" : "warning"} />}
      <div>{children}</div>
    </div>
  );
}
