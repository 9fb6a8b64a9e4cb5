import type { VariantId } from "hansu";
import { useState } from "preact/hooks";
import { texts } from "../../i18n/texts.ts";
import { findVariant, variantName } from "../../names.ts";
import { Retry } from "../../review/retry.tsx";
import { href, navigate, type ScreenProps, useAddress, withView } from "../../router.ts";
import { BrokenLink } from "../../ui/broken-link.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { Title } from "../../ui/title.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { mistakesSolved, solveMistake } from "../progress.ts";
import { findMistakes, type OwnMistake } from "./find.ts";

const t = texts("common", "learn");

/** `#mistakes/<variant>`, with a mistake's id or else the first that is not solved. */
export function MistakesScreen({ route: { args, view } }: ScreenProps) {
  const variant = findVariant(args[0])?.id;
  const { value: mistakes } = useLoaded(async () => (variant ? findMistakes(variant) : []));
  if (!variant) return <BrokenLink />;
  if (!mistakes) return null;
  const asked = mistakes.find(({ id }) => id === args[1]);
  const first = asked ?? nextMistake(variant, mistakes);
  if (!first) return <NoMistakes variant={variant} />;
  const tried = (asked && view.get("try")) ?? "";
  const isHelped = Boolean(asked) && view.has("helped");
  return (
    <Practice variant={variant} mistakes={mistakes} first={{ mistake: first, tried, isHelped }} />
  );
}

/** The next one after `last` that is not solved, or when all are, simply the next. */
function nextMistake(variant: VariantId, mistakes: readonly OwnMistake[], last?: OwnMistake) {
  const start = last ? mistakes.indexOf(last) + 1 : 0;
  const inTurn = [...mistakes.slice(start), ...mistakes.slice(0, start)];
  const solved = mistakesSolved(variant);
  return inTurn.find((mistake) => mistake !== last && !solved.includes(mistake.id)) ?? inTurn[0];
}

interface Attempt {
  readonly mistake: OwnMistake;
  /** The id of the move on the board, or `""`. */
  readonly tried: string;
  /** Whether a poor move has been tried or the solution shown. Then it has to come back. */
  readonly isHelped: boolean;
}

interface Props {
  variant: VariantId;
  mistakes: readonly OwnMistake[];
  first: Attempt;
}

function Practice({ variant, mistakes, first }: Props) {
  const [{ mistake, tried, isHelped }, setAttempt] = useState(first);
  const [round, setRound] = useState(0);
  const change = (changes: Partial<Attempt>) => setAttempt((now) => ({ ...now, ...changes }));
  const { id, game, review } = mistake;
  const solved = mistakes.filter((other) => mistakesSolved(variant).includes(other.id)).length;
  const leave = () => navigate(href("learn", variant));

  const view = { try: tried || undefined, helped: isHelped ? 1 : undefined };
  useAddress(withView(href("mistakes", variant, id), view));

  const onResult = (isFound: boolean) => {
    if (isFound && !isHelped) solveMistake(variant, id);
    change({ isHelped: isHelped || !isFound });
  };
  const onNext = () => {
    change({ mistake: nextMistake(variant, mistakes, mistake), tried: "", isHelped: false });
    setRound(round + 1);
  };
  const header = (
    <header class="bar">
      <Title text={`${t("learn-mistakes")} · ${variantName(variant)}`} />
      <IconButton icon="close" label={t("learn-all-lessons")} onClick={leave} />
    </header>
  );
  return (
    <Retry
      key={round}
      played={game}
      mistake={review}
      orientation={review.move.side}
      header={header}
      firstTry={tried}
      onTry={(tried) => change({ tried })}
      onResult={onResult}
      onLeave={leave}
      onNext={onNext}
    >
      <p class="step-count">
        {t("learn-mistakes-solved", { solved, all: mistakes.length })}
        <progress aria-hidden="true" max={mistakes.length} value={solved} />
      </p>
    </Retry>
  );
}

function NoMistakes({ variant }: { variant: VariantId }) {
  return (
    <div class="sheet empty">
      <Title text={`${t("learn-mistakes")} · ${variantName(variant)}`} />
      <p>{t("learn-mistakes-none")}</p>
      <div class="buttons">
        <Button onClick={() => navigate(href("learn", variant))}>{t("learn-all-lessons")}</Button>
        <Button look="primary" onClick={() => navigate(href("new", variant))}>
          {t("learn-play")}
        </Button>
      </div>
    </div>
  );
}
