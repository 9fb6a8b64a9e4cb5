import type { ComponentChildren } from "preact";
import type { FamilySetup } from "../../games/setup.ts";
import { loadFamilySetup } from "../families.ts";
import { type Position, readPosition } from "../position.ts";
import type { Route } from "../router.ts";
import { BrokenLink } from "../ui/broken-link.tsx";
import { isLoadFailure } from "../ui/errors.ts";
import { NotLoaded } from "../ui/lazy-screen.tsx";
import { useLoaded } from "../ui/use-loaded.ts";

interface Props<Start> {
  route: Route;
  /** Throws if the position is of no use. */
  prepare: (position: Position, setup: FamilySetup) => Start;
  children: (start: Start, setup: FamilySetup) => ComponentChildren;
}

/** Reads the position in an address, and loads its family's set-up fields. */
export function PositionLoader<Start>({ route, prepare, children }: Props<Start>) {
  const { value, error } = useLoaded(async () => {
    const position = readPosition(route.args);
    const setup = await loadFamilySetup(position.variant);
    return { setup, start: prepare(position, setup) };
  });
  if (error)
    return isLoadFailure(error) ? <NotLoaded error={error} /> : <BrokenLink error={error} />;
  return value ? children(value.start, value.setup) : null;
}
