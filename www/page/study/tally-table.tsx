import type { Side } from "hansu";
import type { Tally } from "../explorer/look-up.ts";
import { language, texts } from "../i18n/texts.ts";
import { sideName } from "../names.ts";

const t = texts("common", "explorer");

const SHARES = ["first", "draw", "second"] as const;

interface Props {
  /** Of the first column. */
  heading: string;
  sides: readonly Side[];
  rows: readonly { key: string; name: string; tally: Tally; choose: () => void }[];
  total?: Tally;
}

/** Moves or starts to choose from, each with its number of games and their results. */
export function TallyTable({ heading, sides, rows, total }: Props) {
  const [first = "", second = ""] = sides.map(sideName);
  return (
    <table>
      <thead class="muted">
        <tr>
          <th>{heading}</th>
          <th>{t("explorer-games")}</th>
          <th>{t("explorer-wins", { side: first })}</th>
          <th>{t("common-draw")}</th>
          <th>
            {sides.length > 2 ? t("explorer-others-win") : t("explorer-wins", { side: second })}
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, name, tally, choose }) => (
          <tr key={key}>
            <th scope="row">
              <button type="button" class="move" onClick={choose}>
                {name}
              </button>
            </th>
            <Figures tally={tally} />
          </tr>
        ))}
        {total && (
          <tr class="muted">
            <th scope="row">{t("explorer-all")}</th>
            <Figures tally={total} />
          </tr>
        )}
      </tbody>
    </table>
  );
}

/** The shares are of the games that have a result. */
function Figures({ tally }: { tally: Tally }) {
  const decided = tally.games - tally.none;
  return (
    <>
      <td>{tally.games.toLocaleString(language.value)}</td>
      {SHARES.map((result) => (
        <td key={result}>{decided ? `${Math.round((100 * tally[result]) / decided)}%` : "–"}</td>
      ))}
    </>
  );
}
