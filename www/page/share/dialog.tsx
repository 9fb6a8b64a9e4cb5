import type { Game, GameRecord, Shape, Side } from "hansu";
import type { HansuBoard } from "hansu/board";
import { toSvg } from "hansu/svg";
import { useMemo, useState } from "preact/hooks";
import { language, libraryLanguage, texts } from "../i18n/texts.ts";
import { boardCoordinates } from "../notation.ts";
import { usePrintable } from "../print/printing.tsx";
import { formatsOf, isoDate, saveFile, saveRecords } from "../records/files.ts";
import { settings } from "../settings/settings.ts";
import { Button } from "../ui/button.tsx";
import { Dialog, showDialog } from "../ui/dialog.tsx";
import { messageOf } from "../ui/errors.ts";
import { Choice } from "../ui/fields.tsx";
import { CopyField } from "./copy-field.tsx";
import { EmbedFields } from "./embed-fields.tsx";
import { type Embedding, gameSnippets, linkTo } from "./snippets.ts";

const t = texts("common", "share");

interface Props {
  record: GameRecord;
  /** Gives the position shown and its picture. Without it, the game's end is the position. */
  board?: HansuBoard | null;
  /** The side at the bottom. */
  side: Side;
  /** What the user has drawn on the position. */
  shapes?: readonly Shape[];
  /** Saves the collection that the game is in. */
  saveAll?: (() => Promise<void>) | undefined;
}

export function showShare(props: Props): void {
  const { record, board } = props;
  // The computer may move while the dialog is open.
  const shown = board?.game?.clone() ?? record.game();
  const link = linkOrReason(record);
  showDialog(() => <ShareDialog {...props} shown={shown} {...link} />);
}

/** A record that is too large for a link can still be saved as a file. */
function linkOrReason(record: GameRecord): { link: string; whyNoLink: string } {
  try {
    return { link: linkTo(record), whyNoLink: "" };
  } catch (error) {
    return { link: "", whyNoLink: messageOf(error) };
  }
}

type Shown = Props & { shown: Game; link: string; whyNoLink: string };

function ShareDialog(props: Shown) {
  const { record, board, side, shown, shapes = [], link, whyNoLink, saveAll } = props;
  const [problem, setProblem] = useState("");
  usePrintable({ record, side });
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
    <Dialog title={t("common-share")}>
      {link ? <CopyField label={t("share-link")} value={link} /> : <p class="help">{whyNoLink}</p>}
      <CopyField label={t("share-fen")} value={shown.fen} />
      <fieldset class="field">
        <legend>{t("share-save")}</legend>
        <div class="buttons fill">
          {formatsOf(record.variant).map((format) => (
            <Button key={format.label} onClick={save(() => saveRecords([record], name, format))}>
              {format.label}
            </Button>
          ))}
          {board && (
            <Button onClick={save(async () => saveFile(await board.toPng(), `${name}.png`))}>
              {t("share-picture")}
            </Button>
          )}
          <Button onClick={save(() => saveFile(svgFile(shown, shapes, side), `${name}.svg`))}>
            {t("share-svg")}
          </Button>
          {saveAll && <Button onClick={save(saveAll)}>{t("share-save-all")}</Button>}
        </div>
      </fieldset>
      <Button icon="print" onClick={() => print()}>
        {t("share-print")}
      </Button>
      {problem && (
        <p class="warning" role="alert">
          {problem}
        </p>
      )}
      {link && <Embed {...props} />}
    </Dialog>
  );
}

function svgFile(game: Game, shapes: readonly Shape[], orientation: Side): Blob {
  const { script, contrast } = settings.value;
  const theme = contrast ? "contrast" : "light";
  const svg = toSvg(game, {
    orientation,
    shapes,
    script,
    theme,
    coordinates: boardCoordinates(),
    lang: libraryLanguage(),
  });
  return new Blob([svg], { type: "image/svg+xml" });
}

function Embed({ record, shown, shapes = [], side }: Shown) {
  const [kind, setKind] = useState<Embedding>(record.root.children.length ? "game" : "position");
  const snippets = useMemo(() => {
    const { script } = settings.value;
    const looks = {
      lang: language.value,
      ...(kind !== "play" && { orientation: side }),
      ...(kind === "position" && shapes.length > 0 && { shapes: JSON.stringify(shapes) }),
      ...(script !== "hanja" && { script }),
    };
    return gameSnippets(kind, record, shown, looks);
  }, [kind]);
  return (
    <details>
      <summary>{t("share-embed")}</summary>
      <div class="stack">
        <Choice
          label={t("share-show")}
          value={kind}
          options={(["game", "position", "play"] as const).map((value) => ({
            value,
            label: t(`share-show-${value}`),
          }))}
          onChange={setKind}
        />
        <EmbedFields
          snippets={snippets}
          labels={{ script: t("share-script"), iframe: t("share-iframe") }}
        />
      </div>
    </details>
  );
}
