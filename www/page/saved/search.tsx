import { Game, type VariantId } from "hansu";
import { useMemo, useState } from "preact/hooks";
import { variantInfo } from "../../shared/variant-info.ts";
import { GameList, IndexProgress } from "../explorer/game-list.tsx";
import type { FoundGame } from "../explorer/look-up.ts";
import { type Query, SetSearcher } from "../explorer/search.ts";
import { ANALYSES, listSets, PLAYED, updateIndex } from "../explorer/sets.ts";
import { libraryLanguage, texts } from "../i18n/texts.ts";
import { findVariant, sideName } from "../names.ts";
import { RESULTS, type Result } from "../records/result.ts";
import { Button } from "../ui/button.tsx";
import { messageOf } from "../ui/errors.ts";
import { Select, variantOptions } from "../ui/fields.tsx";
import { TextField } from "../ui/text-field.tsx";
import { useLoaded } from "../ui/use-loaded.ts";

const t = texts("common", "explorer", "open", "saved");

const TEXT_FILTERS = ["player", "event", "opening"] as const;
const FILTERS = [...TEXT_FILTERS, "result", "variant", "fen"] as const;

/** A search as the user typed it, and as the address holds it. What is empty is left out. */
export type Search = Partial<Record<"words" | (typeof FILTERS)[number], string>>;

export function searchIn(view: URLSearchParams): Search {
  return Object.fromEntries(
    ["words", ...FILTERS].map((name) => [name, view.get(name) || undefined]),
  );
}

export function isSearching(search: Search): boolean {
  return Object.values(search).some((value) => value?.trim());
}

export function SearchFields(props: { search: Search; onChange: (search: Search) => void }) {
  const { search } = props;
  const [startsOpen] = useState(FILTERS.some((name) => search[name]));
  const set = (name: keyof Search) => (value: string) =>
    props.onChange({ ...search, [name]: value || undefined });
  const any = { value: "", label: t("saved-any") };
  const variant = findVariant(search.variant)?.id;
  return (
    <search>
      <input
        type="search"
        aria-label={t("open-search")}
        placeholder={t("open-search")}
        value={search.words ?? ""}
        onInput={(event) => set("words")(event.currentTarget.value)}
      />
      <details open={startsOpen}>
        <summary>{t("saved-filters")}</summary>
        {TEXT_FILTERS.map((name) => (
          <TextField
            key={name}
            label={t(`saved-by-${name}`)}
            first={search[name]}
            onInput={set(name)}
          />
        ))}
        <Select<string>
          label={t("common-game")}
          value={variant ?? ""}
          options={[any, ...variantOptions()]}
          onChange={set("variant")}
        />
        <Select<string>
          label={t("saved-by-result")}
          value={search.result ?? ""}
          options={[any, ...RESULTS.map((value) => ({ value, label: resultName(value, variant) }))]}
          onChange={set("result")}
        />
        <TextField label={t("saved-by-position")} first={search.fen} onInput={set("fen")} />
        <p class="help">{t("saved-by-position-help")}</p>
      </details>
    </search>
  );
}

function resultName(result: Result, variant: VariantId | undefined): string {
  if (result === "draw") return t("common-draw");
  const sides = variant && variantInfo(variant).sides;
  const side = result !== "none" && sides?.length === 2 && sides[result === "first" ? 0 : 1];
  return side ? t("common-wins", { side: sideName(side) }) : t(`saved-result-${result}`);
}

/** Throws if the position cannot be read. */
function queryOf({ result, variant: id, fen, ...words }: Search): Query {
  const variant = findVariant(id)?.id;
  const query = { ...words, variant, result: RESULTS.find((known) => known === result) };
  if (!fen?.trim()) return query;
  if (!variant) throw new Error(t("saved-position-needs-game"));
  return { ...query, position: new Game(variant, { fen, lang: libraryLanguage() }) };
}

/** One set after another, so that there is one worker at a time. */
async function openSets() {
  const sets = await listSets();
  const searchers: SetSearcher[] = [];
  for (const { id } of sets) searchers.push(await SetSearcher.open(await updateIndex(id)));
  return { sets, searchers };
}

interface ResultProps {
  search: Search;
  limit: number;
  onMore: () => void;
}

/** The games that fit a search, among the user's own and those of every collection. */
export function SearchResults({ search, limit, onMore }: ResultProps) {
  const opening = useMemo(openSets, []);
  const { value, error } = useLoaded(async () => {
    const query = queryOf(search);
    const { sets, searchers } = await opening.catch((cause) => {
      throw new Error(t("explorer-failed", { cause: messageOf(cause) }));
    });
    const games = (await Promise.all(searchers.map((searcher) => searcher.find(query)))).flat();
    return { sets, games };
  }, search);
  const placeOf = ({ source: [kind, id] }: FoundGame) => {
    const set = kind === "game" ? PLAYED : kind === "study" ? ANALYSES : id;
    return value?.sets.find(({ id }) => id === set)?.name();
  };
  return (
    <section class="stack">
      <IndexProgress />
      <div role="status">
        {error !== undefined && <p class="warning">{messageOf(error)}</p>}
        {value && <h2>{t("saved-found", { count: value.games.length })}</h2>}
      </div>
      {value && <GameList games={value.games.slice(0, limit)} placeOf={placeOf} />}
      {value?.games[limit] && <Button onClick={onMore}>{t("saved-more")}</Button>}
    </section>
  );
}
