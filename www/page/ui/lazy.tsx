import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { texts } from "../i18n/texts.ts";
import type { ScreenProps } from "../router.ts";
import { Problem } from "./problem.tsx";
import { messageOf } from "./toast.tsx";

const t = texts("common");

interface Loading<T> {
  readonly value?: T;
  readonly error?: unknown;
}

/** Runs `load` when the component appears, and again when `key` changes. */
export function useLoaded<T>(load: () => Promise<T>, key?: unknown): Loading<T> {
  const [state, setState] = useState<Loading<T>>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error) => wanted && setState({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return state;
}

/** Stands in for a screen whose code or texts did not arrive. */
export function NotLoaded({ error }: { error: unknown }) {
  return <Problem title={t("common-not-loaded")} message={messageOf(error)} canRetry />;
}

/** A screen whose code is fetched when it is first shown. */
export function lazy(load: () => Promise<ComponentType<ScreenProps>>): ComponentType<ScreenProps> {
  let loaded: ComponentType<ScreenProps> | undefined;
  return (props) => {
    const { value: Screen, error } = useLoaded(async () => (loaded ??= await load()));
    if (error) return <NotLoaded error={error} />;
    return Screen ? <Screen {...props} /> : null;
  };
}
