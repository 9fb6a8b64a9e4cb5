import { useId, useState } from "preact/hooks";
import type { VariantId } from "../../lib/index.ts";
import { words } from "../names.ts";
import { navigate } from "../router.ts";
import { Button } from "../ui/button.tsx";
import { Dialog, showDialog } from "../ui/dialog.tsx";
import { Select, variantOptions } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import { messageOf } from "../ui/toast.tsx";
import { hasMoreToTell, noteText, showFile } from "./file-dialog.tsx";
import { readInput } from "./read-input.ts";
import { t } from "./strings.ts";
import { current, Study } from "./study.ts";

interface Attempt {
  input: File | string;
  problems: string[];
}

/** Opens `input`, or shows why it cannot be, with the choice of a variant. */
export async function openOrAsk(input: File | string): Promise<void> {
  const problems = await open(input);
  if (problems.length > 0) showOpen({ input, problems });
}

export function showOpen(first: Attempt = { input: "", problems: [] }): void {
  showDialog(() => <OpenDialog first={first} />);
}

/** Goes to the analysis of `input`, or returns what is wrong with it. */
async function open(input: File | string, variant?: VariantId): Promise<string[]> {
  try {
    const readAgain = () => showOpen({ input, problems: [] });
    const file = { ...(await readInput(input, variant)), readAgain };
    const [record] = file.games;
    if (!record)
      return file.errors.length ? file.errors.slice(0, 5).map(noteText) : [t.nothingFound];
    current.value = new Study(record, { file });
    navigate("#analysis");
    // After the change of screen, which closes any dialog.
    if (hasMoreToTell(file)) setTimeout(() => showFile(file));
    return [];
  } catch (error) {
    return [messageOf(error)];
  }
}

function OpenDialog({ first }: { first: Attempt }) {
  const id = useId();
  const [{ input, problems }, setAttempt] = useState(first);
  const [variant, setVariant] = useState<VariantId | "">("");
  const submit = async (input: File | string) => {
    setAttempt({ input, problems: await open(input, variant || undefined) });
  };
  return (
    <Dialog title={t.open}>
      <div>
        <label class="button plain file-button">
          <Icon name="open" />
          {typeof input === "string" ? t.chooseFile : input.name}
          <input
            type="file"
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              currentTarget.value = "";
              if (file) void submit(file);
            }}
          />
        </label>
        <p class="help">{t.formats}</p>
      </div>
      <div class="field">
        <label for={id}>{t.pasteHere}</label>
        <textarea
          id={id}
          rows={4}
          spellcheck={false}
          value={typeof input === "string" ? input : ""}
          onInput={(event) => setAttempt({ input: event.currentTarget.value, problems: [] })}
        />
      </div>
      <Select<VariantId | "">
        label={words.game}
        value={variant}
        options={[{ value: "", label: t.detect }, ...variantOptions()]}
        onChange={setVariant}
      />
      {problems.length > 0 && (
        <div class="warning" role="alert">
          {problems.map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
        </div>
      )}
      <Button look="primary" disabled={!input} onClick={() => submit(input)}>
        {t.read}
      </Button>
    </Dialog>
  );
}
