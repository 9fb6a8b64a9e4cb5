import type { VariantId } from "hansu";
import { useId, useState } from "preact/hooks";
import { texts } from "../i18n/texts.ts";
import { getSource, type SavedCollection } from "../storage/collections.ts";
import { Button } from "../ui/button.tsx";
import { Dialog, showDialog } from "../ui/dialog.tsx";
import { reportingErrors } from "../ui/errors.ts";
import { Select, variantOptions } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import { CollectionDialog, hasMoreToTell } from "./collection-dialog.tsx";
import { type OpenRequest, open } from "./open.ts";

const t = texts("common", "open");

/** The encodings of old record files. Each has a message that says whose it is. */
const ENCODINGS = [
  "utf-8",
  "euc-kr",
  "windows-1252",
  "windows-1250",
  "windows-1257",
  "windows-1254",
  "windows-1251",
  "koi8-r",
  "ibm866",
] as const;

/** Opens `input`, or shows why it cannot be, with the choice of a variant and an encoding. */
export async function openOrAsk(input: File | string): Promise<void> {
  const problems = await openAndList({ input });
  if (problems.length > 0) showOpen({ input }, problems);
}

export function showOpen(request: OpenRequest = { input: "" }, problems: string[] = []): void {
  showDialog(() => <OpenDialog first={request} firstProblems={problems} />);
}

export function showCollection(collection: SavedCollection): void {
  const { id, name } = collection;
  const readAgain = reportingErrors(async () => {
    const source = await getSource(id);
    showOpen(source && { input: new File([source], name), replaces: id });
  });
  showDialog(() => <CollectionDialog collection={collection} onReadAgain={readAgain} />);
}

/** Lists the games of a file that has several, or doubts. Returns why nothing was opened. */
async function openAndList(request: OpenRequest): Promise<string[]> {
  const { problems = [], collection } = await open(request);
  if (collection && hasMoreToTell(collection)) showCollection(collection);
  return problems;
}

function OpenDialog({ first, firstProblems }: { first: OpenRequest; firstProblems: string[] }) {
  const id = useId();
  const [{ input, problems }, setAttempt] = useState({
    input: first.input,
    problems: firstProblems,
  });
  const [variant, setVariant] = useState<VariantId | "">("");
  const [encoding, setEncoding] = useState("");
  const submit = async (input: File | string) => {
    const replaces = input === first.input ? first.replaces : undefined;
    const choices = { variant: variant || undefined, encoding: encoding || undefined };
    setAttempt({ input, problems: await openAndList({ input, replaces, ...choices }) });
  };
  return (
    <Dialog title={t("open-title")}>
      <div>
        <label class="button plain file-button">
          <Icon name="open" />
          {(typeof input !== "string" && input.name) || t("open-choose-file")}
          <input
            type="file"
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              currentTarget.value = "";
              if (file) void submit(file);
            }}
          />
        </label>
        <p class="help">{t("open-formats")}</p>
      </div>
      <div class="field">
        <label for={id}>{t("open-paste-here")}</label>
        <textarea
          id={id}
          rows={4}
          spellcheck={false}
          value={typeof input === "string" ? input : ""}
          onInput={(event) => setAttempt({ input: event.currentTarget.value, problems: [] })}
        />
      </div>
      <Select<VariantId | "">
        label={t("common-game")}
        value={variant}
        options={[{ value: "", label: t("open-detect") }, ...variantOptions()]}
        onChange={setVariant}
      />
      {typeof input !== "string" && (
        <Select
          label={t("open-encoding")}
          value={encoding}
          options={[
            { value: "", label: t("open-detect") },
            ...ENCODINGS.map((value) => ({ value, label: t(`open-encoding-${value}`) })),
          ]}
          onChange={setEncoding}
        />
      )}
      {problems.length > 0 && (
        <div class="warning" role="alert">
          {problems.map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
        </div>
      )}
      <Button look="primary" disabled={!input} onClick={() => submit(input)}>
        {t("open-read")}
      </Button>
    </Dialog>
  );
}
