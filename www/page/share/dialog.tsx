import { useMemo, useState } from "preact/hooks";
import type { HansuBoard } from "../../board/index.ts";
import type { GameRecord, Side } from "../../lib/index.ts";
import { strings } from "../i18n.ts";
import { words } from "../names.ts";
import { settings } from "../settings/settings.ts";
import { Button } from "../ui/button.tsx";
import { Dialog, showDialog } from "../ui/dialog.tsx";
import { Choice } from "../ui/fields.tsx";
import { messageOf } from "../ui/toast.tsx";
import { CopyField } from "./copy-field.tsx";
import { formatsOf, isoDate, saveFile, saveRecords } from "./files.ts";
import { type Embedding, linkTo, snippets } from "./snippets.ts";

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
  hostIt: [
    "This copy of Hansu is a single file. Put the site's files beside your page for these to work.",
    "지금 쓰는 한수는 파일 하나짜리입니다. 이 코드를 쓰려면 사이트 파일을 내 페이지 옆에 올려 두세요.",
  ],
});

interface Props {
  record: GameRecord;
  /** Gives the position shown and its picture. Without it, the game's end is the position. */
  board?: HansuBoard | null;
  /** The side at the bottom. */
  side: Side;
}

export function showShare({ record, board, side }: Props): void {
  // The computer may move while the dialog is open.
  const shown = board?.game?.clone() ?? record.game();
  const link = linkTo(record);
  showDialog(() => <ShareDialog {...{ record, board, side, shown, link }} />);
}

type Shown = Props & { shown: ReturnType<GameRecord["game"]>; link: string };

function ShareDialog(props: Shown) {
  const { record, board, shown, link } = props;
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
  const { script, iframe } = useMemo(() => {
    const { lang, script } = settings.value;
    const looks = {
      lang,
      ...(kind !== "play" && { orientation: side }),
      ...(script !== "hanja" && { script }),
    };
    return snippets(kind, record, shown, looks);
  }, [kind]);
  return (
    <details>
      <summary>{t.embed}</summary>
      <div class="stack">
        <Choice
          label={t.show}
          help={SINGLE_FILE ? t.hostIt : undefined}
          value={kind}
          options={(["game", "position", "play"] as const).map((value) => ({
            value,
            label: t[value],
          }))}
          onChange={setKind}
        />
        <CopyField label={t.script} value={script} />
        <CopyField label={t.iframe} value={iframe} />
      </div>
    </details>
  );
}
