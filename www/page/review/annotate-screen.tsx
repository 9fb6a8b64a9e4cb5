import { useLayoutEffect, useState } from "preact/hooks";
import { texts } from "../i18n/texts.ts";
import { lastPlaceIn } from "../records/places.ts";
import { saveCollection } from "../records/save-collection.ts";
import { navigate, type ScreenProps } from "../router.ts";
import {
  getCollected,
  getCollection,
  listCollected,
  type SavedCollection,
} from "../storage/collections.ts";
import { BrokenLink } from "../ui/broken-link.tsx";
import { Button } from "../ui/button.tsx";
import { messageOf, reportingErrors } from "../ui/errors.ts";
import { Title } from "../ui/title.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { annotateCollected, isAnnotated } from "./annotate-collection.ts";
import { onSeveralWorkers } from "./workers.ts";

const t = texts("review");

/** `#annotate/<collection>`: reviews each game of a collection, and writes the notes into it. */
export function AnnotateScreen({ route: { args } }: ScreenProps) {
  const [id = ""] = args;
  const { value, error } = useLoaded(async () => {
    const games = await listCollected(id);
    const waiting = games.filter((game) => !isAnnotated(game)).map(({ number }) => number);
    return { collection: await getCollection(id), all: games.length, waiting };
  });
  if (!value && !error) return null;
  if (!value?.collection) return <BrokenLink error={error} />;
  return <Annotating {...value} collection={value.collection} />;
}

interface Props {
  collection: SavedCollection;
  all: number;
  /** The numbers of the games that have no notes yet. */
  waiting: readonly number[];
}

function Annotating({ collection, all, waiting: atFirst }: Props) {
  const [waiting, setWaiting] = useState(atFirst);
  const [share, setShare] = useState(0);
  const [run, setRun] = useState<AbortController>();
  const [problem, setProblem] = useState<string>();
  const done = all - waiting.length;

  useLayoutEffect(() => () => run?.abort(), [run]);

  async function annotateAll(signal: AbortSignal): Promise<void> {
    for (const number of waiting) {
      // One game that fails does not keep the others from their notes.
      try {
        const stored = await getCollected(collection.id, number);
        if (!stored || isAnnotated(stored) || (await annotateCollected(stored, signal, setShare))) {
          setWaiting((numbers) => numbers.filter((other) => other !== number));
        } else setProblem(t("review-annotate-changed", { number }));
      } catch (error) {
        if (signal.aborted) return;
        setProblem(t("review-annotate-failed", { number, cause: messageOf(error) }));
      } finally {
        setShare(0);
      }
    }
    if (!signal.aborted) setRun(undefined);
  }
  const start = () => {
    const next = new AbortController();
    setRun(next);
    setProblem(undefined);
    void onSeveralWorkers(() => annotateAll(next.signal));
  };

  return (
    <div class="sheet annotate">
      <header>
        <Title text={t("review-annotate-title")} />
        <p>{collection.name}</p>
        <p class="muted">{t("review-annotate-help")}</p>
      </header>
      <div class="step-count">
        <p role="status">{t("review-annotate-progress", { done, all })}</p>
        <progress aria-hidden="true" max={all || 1} value={done + share} />
      </div>
      {problem && (
        <p class="warning" role="alert">
          {problem}
        </p>
      )}
      <div class="buttons fill">
        {waiting.length > 0 && (
          <Button look="primary" onClick={run ? () => setRun(undefined) : start}>
            {run ? t("review-stop") : done > 0 ? t("review-go-on") : t("review-annotate-start")}
          </Button>
        )}
        <Button icon="download" onClick={reportingErrors(() => saveCollection(collection))}>
          {t("review-annotate-save")}
        </Button>
        <Button icon="analysis" onClick={() => navigate(lastPlaceIn("file", collection.id))}>
          {t("review-annotate-open")}
        </Button>
      </div>
    </div>
  );
}
