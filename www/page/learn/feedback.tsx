import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../ui/icon.tsx";

export type Tone = "plain" | "right" | "wrong";

/** The answer to what the player just did. It stays in the page, so that screen readers follow it. */
export function Feedback({ tone, children }: { tone: Tone; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (tone !== "plain") box.current?.scrollIntoView({ block: "nearest" });
  }, [tone]);
  return (
    <div ref={box} class={`feedback ${tone}`} role="status">
      {tone !== "plain" && <Icon name={tone === "right" ? "check" : "warning"} />}
      <div>{children}</div>
    </div>
  );
}
