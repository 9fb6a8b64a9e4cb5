import type { GameRecord, Side } from "hansu";
import type { HansuBoard } from "hansu/board";
import { useMemo, useState } from "preact/hooks";
import { strings } from "../i18n.ts";
import { words } from "../names.ts";
import { settings } from "../settings/settings.ts";
import { Button } from "../ui/button.tsx";
import { Dialog, showDialog } from "../ui/dialog.tsx";
import { Choice } from "../ui/fields.tsx";
import { messageOf } from "../ui/toast.tsx";
import { CopyField } from "./copy-field.tsx";
import { EmbedFields } from "./embed-fields.tsx";
import { formatsOf, isoDate, saveFile, saveRecords } from "./files.ts";
import { type Embedding, gameSnippets, linkTo } from "./snippets.ts";

const t = strings({
  link: ["Link to the game", "기보 링크"],
  fen: ["Position (FEN)", "국면 (FEN)"],
  save: ["Save as a file", "파일로 저장"],
  picture: ["Picture (PNG)", "그림 (PNG)"],
  embed: ["Embed this board", "내 사이트에 판 넣기"],
  show: ["Show", "보여 줄 내용"],
  game: ["The game", "기보"],
  position: ["The position", "국면"],
  play: ["To play", "컴퓨터와 대국"],
  script: ["With a script", "스크립트 코드"],
  iframe: ["Where scripts are not allowed", "iframe 코드"],
  saveAll: ["All games of this file", "이 파일의 모든 기보"],
});

interface Props {
  record: GameRecord;
  /** Gives the position shown and its picture. Without it, the game's end is the position. */
  board?: HansuBoard | null;
  /** The side at the bottom. */
  side: Side;
  /** Saves the collection that the game is in. */
  saveAll?: (() => Promise<void>) | undefined;
}

export function showShare(props: Props): void {
  const { record, board } = props;
  // The computer may move while the dialog is open.
  const shown = board?.game?.clone() ?? record.game();
  const link = linkTo(record);
  showDialog(() => <ShareDialog {...props} shown={shown} link={link} />);
}

type Shown = Props & { shown: ReturnType<GameRecord["game"]>; link: string };

function ShareDialog(props: Shown) {
  const { record, board, shown, link, saveAll } = props;
  const [problem, setProblem] = useState("");
  const name = `${record.variant}-${isoDate(Date.now())}`;
  const save = (write: () => unknown) => async () => {
    try {
      setProblem("");
      await write();
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return (
    <Dialog title={words.share}>
      <CopyField label={t.link} value={link} />
      <CopyField label={t.fen} value={shown.fen} />
      <fieldset class="field">
        <legend>{t.save}</legend>
        <div class="buttons fill">
          {formatsOf(record.variant).map((format) => (
            <Button key={format.label} onClick={save(() => saveRecords([record], name, format))}>
              {format.label}
            </Button>
          ))}
          {board && (
            <Button onClick={save(async () => saveFile(await board.toPng(), `${name}.png`))}>
              {t.picture}
            </Button>
          )}
          {saveAll && <Button onClick={save(saveAll)}>{t.saveAll}</Button>}
        </div>
      </fieldset>
      {problem && (
        <p class="warning" role="alert">
          {problem}
        </p>
      )}
      <Embed {...props} />
    </Dialog>
  );
}

function Embed({ record, shown, side }: Shown) {
  const [kind, setKind] = useState<Embedding>(record.root.children.length ? "game" : "position");
  const snippets = useMemo(() => {
    const { lang, script } = settings.value;
    const looks = {
      lang,
      ...(kind !== "play" && { orientation: side }),
      ...(script !== "hanja" && { script }),
    };
    return gameSnippets(kind, record, shown, looks);
  }, [kind]);
  return (
    <details>
      <summary>{t.embed}</summary>
      <div class="stack">
        <Choice
          label={t.show}
          value={kind}
          options={(["game", "position", "play"] as const).map((value) => ({
            value,
            label: t[value],
          }))}
          onChange={setKind}
        />
        <EmbedFields snippets={snippets} labels={t} />
      </div>
    </details>
  );
}
