import { Game } from "hansu";
import { useState } from "preact/hooks";
import type { StartChoice } from "../../games/setup.ts";
import { lookUp } from "../explorer/look-up.ts";
import { chooseSet } from "../explorer/sets.ts";
import { loadFamilySetup } from "../families.ts";
import { texts } from "../i18n/texts.ts";
import { sideName } from "../names.ts";
import { positionHref } from "../position.ts";
import { navigate } from "../router.ts";
import { messageOf } from "../ui/errors.ts";
import { useLoaded } from "../ui/use-loaded.ts";
import { TallyTable } from "./tally-table.tsx";

const t = texts("explorer");

interface Props {
  game: Game;
  set: string;
  /** Whether the list waits to be asked for. */
  isFolded: boolean;
}

/** Where players choose their start, as in Janggi, the board's own has only some of a set's games. */
export function Starts(props: Props) {
  const { value: setup } = useLoaded(() => loadFamilySetup(props.game.variant));
  const [isOpen, setOpen] = useState(false);
  if (!setup?.startChoices) return null;
  const table = <StartTable starts={setup.startChoices()} {...props} />;
  if (!props.isFolded) return table;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("explorer-by-setup")}</summary>
      {isOpen && table}
    </details>
  );
}

function StartTable({ game, set, isFolded, starts }: Props & { starts: readonly StartChoice[] }) {
  const { variant, sides } = game;
  const count = async ({ name, options }: StartChoice) => {
    const start = new Game(variant, options);
    return { name, start, tally: (await lookUp(set, start)).tally };
  };
  const { value: counted, error } = useLoaded(() => Promise.all(starts.map(count)));
  if (error) return <p class="warning">{messageOf(error)}</p>;
  if (!counted) return null;
  const explore = (start: Game) => {
    chooseSet(variant, set);
    navigate(positionHref("analysis", start));
  };
  const rows = counted
    .filter(({ tally }) => tally.games > 0)
    .sort((one, other) => other.tally.games - one.tally.games)
    .map(({ name, start, tally }) => ({
      key: start.fen,
      name: name(),
      tally,
      choose: () => explore(start),
    }));
  if (rows.length === 0) return isFolded ? <p class="muted">{t("explorer-no-setups")}</p> : null;
  const heading = t("explorer-setups", { sides: sides.map(sideName).join(" – ") });
  return <TallyTable heading={heading} sides={sides} rows={rows} />;
}
