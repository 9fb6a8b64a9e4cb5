import type { ComponentType } from "preact";
import { texts } from "../i18n/texts.ts";
import type { ScreenProps } from "../router.ts";
import { messageOf } from "./errors.ts";
import { Problem } from "./problem.tsx";
import { useLoaded } from "./use-loaded.ts";

const t = texts("common");

/** Stands in for a screen whose code or texts did not arrive. */
export function NotLoaded({ error }: { error: unknown }) {
  return <Problem title={t("common-not-loaded")} message={messageOf(error)} canRetry />;
}

/** A screen whose code is fetched when it is first shown. */
export function lazyScreen(
  load: () => Promise<ComponentType<ScreenProps>>,
): ComponentType<ScreenProps> {
  let loaded: ComponentType<ScreenProps> | undefined;
  return (props) => {
    const { value: Screen, error } = useLoaded(async () => (loaded ??= await load()));
    if (error) return <NotLoaded error={error} />;
    return Screen ? <Screen {...props} /> : null;
  };
}
