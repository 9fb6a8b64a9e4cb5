import type { VariantId } from "hansu";
import { useId, useState } from "preact/hooks";
import { collectionName } from "../explorer/sets.ts";
import { texts } from "../i18n/texts.ts";
import { getCollection, getSource, type SavedCollection } from "../storage/collections.ts";
import { Button } from "../ui/button.tsx";
import { Dialog, showDialog } from "../ui/dialog.tsx";
import { reportingErrors } from "../ui/errors.ts";
import { Select, variantOptions } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import { toast } from "../ui/toast.tsx";
import { AddedDialog, CollectionDialog, hasMoreToTell } from "./collection-dialog.tsx";
import { isLarge, type OpenRequest, open } from "./open.ts";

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
  showDialog(() => (
    <CollectionDialog
      id={id}
      onReadAgain={readAgain}
      onAddGames={() => showOpen({ input: "", into: collection })}
      onReturn={() => showCollection(collection)}
    />
  ));
}

/** Lists the games of a file that has several, or doubts. Returns why nothing was opened. */
async function openAndList(request: OpenRequest): Promise<string[]> {
  const { problems = [], collection } = await open(request);
  if (collection && request.into) await reportAdded(collection, request.into);
  else if (collection && hasMoreToTell(collection)) showCollection(collection);
  return problems;
}

async function reportAdded(file: SavedCollection, into: SavedCollection): Promise<void> {
  const name = collectionName((await getCollection(into.id)) ?? into);
  const title = t("open-added", { count: file.size, name });
  if (file.errors.length + file.warnings.length > 0) {
    return showDialog(() => <AddedDialog title={title} file={file} />);
  }
  showCollection(into);
  toast(title);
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
    const request = { input, replaces, into: first.into, ...choices };
    const problems = await openAndList(request);
    // A large file's question and progress have taken this dialog's place.
    if (problems.length > 0 && isLarge(input)) showOpen(request, problems);
    else setAttempt({ input, problems });
  };
  return (
    <Dialog title={first.into ? t("open-add-games") : t("open-title")}>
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
        {!first.into && <p class="help">{t("open-formats")}</p>}
      </div>
      <div class="field">
        <label for={id}>{first.into ? t("open-paste-games") : t("open-paste-here")}</label>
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
        {first.into ? t("open-add") : t("open-read")}
      </Button>
    </Dialog>
  );
}
