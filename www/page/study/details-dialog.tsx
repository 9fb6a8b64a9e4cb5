import { useState } from "preact/hooks";
import { variantInfo } from "../../shared/variant-info.ts";
import { texts } from "../i18n/texts.ts";
import { sideName } from "../names.ts";
import { showAddToCollection } from "../open/add-dialog.tsx";
import { playerTagNames, TAG_NAMES } from "../records/tags.ts";
import { Button } from "../ui/button.tsx";
import { closeDialog, Dialog, showDialog } from "../ui/dialog.tsx";
import { reportingErrors } from "../ui/errors.ts";
import { Select } from "../ui/fields.tsx";
import { TextField } from "../ui/text-field.tsx";
import type { Study } from "./study.ts";

const t = texts("analysis", "common", "details", "open");

/** Letters, digits and `_`, which every format can hold. */
const TAG_NAME = /^\p{L}[\p{L}\p{N}_]*$/u;
/** A file's writer makes these from the game itself. */
const OWN_TAG = /^(Result|FEN|SetUp|GameType|Variant|대국결과|판|총수|[초한]차림|규칙|장기종류)$/i;

export function showDetails(study: Study): void {
  showDialog(() => <DetailsDialog study={study} />);
}

/** The usual tags of a game, each under the name that the record has for it or else its format's. */
function usualFields({ record, game }: Study): { label: string; tag: string }[] {
  const isKorean = variantInfo(record.variant).formats.includes("gib");
  const inRecord = (names: readonly string[]) => names.find((name) => name in record.tags);
  const tagFor = (names: readonly [string, string]) => inRecord(names) ?? names[isKorean ? 1 : 0];
  const players = game.sides.map((side, seat) => {
    const names = playerTagNames(side, seat);
    return { label: sideName(side), tag: inRecord(names) ?? names[0] ?? side };
  });
  return [
    { label: t("details-name"), tag: TAG_NAMES.name[0] },
    ...players,
    { label: t("details-event"), tag: tagFor(TAG_NAMES.event) },
    { label: t("details-date"), tag: tagFor(TAG_NAMES.date) },
  ];
}

/** Edits take effect as they are typed, so closing the dialog in any way loses nothing. */
function DetailsDialog({ study }: { study: Study }) {
  const { record } = study;
  // A tag that is emptied leaves the record, but keeps its field while the dialog is open.
  const [usual] = useState(() => usualFields(study));
  const [others, setOthers] = useState(() =>
    Object.keys(record.tags).filter(
      (name) => !OWN_TAG.test(name) && !usual.some(({ tag }) => tag === name),
    ),
  );
  const fields = [...usual, ...others.map((tag) => ({ label: tag, tag }))];
  const setTag = reportingErrors((tag: string, value: string) => {
    const entries = Object.entries({ ...record.tags, [tag]: value });
    study.setTags(Object.fromEntries(entries.filter(([name]) => name !== tag || value.trim())));
  });
  return (
    <Dialog title={t("analysis-details")}>
      <div>
        {fields.map(({ label, tag }, index) => (
          <TextField
            key={tag}
            label={label}
            first={Object.hasOwn(record.tags, tag) ? record.tags[tag] : ""}
            takesFocus={index >= usual.length && !Object.hasOwn(record.tags, tag)}
            onInput={(value) => setTag(tag, value)}
          />
        ))}
        <ResultField study={study} />
        <NewTag known={fields.map(({ tag }) => tag)} onAdd={(tag) => setOthers([...others, tag])} />
      </div>
      <div class="buttons fill">
        <Button onClick={() => showAddToCollection(record)}>{t("open-add-to")}</Button>
        <Button look="primary" onClick={closeDialog}>
          {t("analysis-done")}
        </Button>
      </div>
    </Dialog>
  );
}

/** A game that was played here has the result that it came to. */
function ResultField({ study }: { study: Study }) {
  const { record, game, source } = study;
  if (source[0] === "game") return null;
  const { results } = variantInfo(record.variant);
  const winOf = (seat: number) => (seat === 0 ? results.firstWins : results.secondWins);
  const options = [
    { value: "*", label: t("details-no-result") },
    ...game.sides.map((side, seat) => ({
      value: results.namesWinners ? side : winOf(seat),
      label: t("common-wins", { side: sideName(side) }),
    })),
    { value: results.draw, label: t("common-draw") },
  ];
  // A team's win, a double loss and another variant's spelling are not among those.
  if (!options.some(({ value }) => value === record.result)) {
    options.push({ value: record.result, label: record.result });
  }
  return (
    <Select
      label={t("details-result")}
      value={record.result}
      options={options}
      onChange={(result) => study.edit(() => Object.assign(record, { result }))}
    />
  );
}

function NewTag({ known, onAdd }: { known: string[]; onAdd: (tag: string) => void }) {
  const [problem, setProblem] = useState("");
  const add = (form: HTMLFormElement) => {
    const tag = form.querySelector("input")?.value.trim() ?? "";
    if (!TAG_NAME.test(tag)) return setProblem(t("details-bad-tag"));
    if (OWN_TAG.test(tag)) return setProblem(t("details-own-tag", { tag }));
    if (known.some((name) => name.toLowerCase() === tag.toLowerCase())) {
      return setProblem(t("details-known-tag", { tag }));
    }
    setProblem("");
    form.reset();
    onAdd(tag);
  };
  return (
    <details>
      <summary>{t("details-add-tag")}</summary>
      <form
        class="copy-row"
        onSubmit={(event) => {
          event.preventDefault();
          add(event.currentTarget);
        }}
      >
        <input
          type="text"
          maxLength={40}
          aria-label={t("details-tag-name")}
          placeholder={t("details-tag-name")}
        />
        <button type="submit" class="button plain">
          {t("details-add")}
        </button>
      </form>
      <p class="warning" role="alert">
        {problem}
      </p>
    </details>
  );
}
