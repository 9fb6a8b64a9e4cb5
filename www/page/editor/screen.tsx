import { type Diagram, Game, type RuleOptions, readFen, writeFen } from "hansu";
import type { Brush, HansuBoard } from "hansu/board";
import { useMemo, useRef, useState } from "preact/hooks";
import type { FamilySetup } from "../../games/setup.ts";
import { nextSide } from "../../shared/sides.ts";
import { familyOf, playerCountsOf } from "../families.ts";
import { libraryLanguage, texts } from "../i18n/texts.ts";
import { endingText } from "../names.ts";
import { type Position, positionHref, readPosition } from "../position.ts";
import { saveFile } from "../records/files.ts";
import { href, navigate, parseAddress, type ScreenProps, useAddress, withView } from "../router.ts";
import { PositionLoader } from "../setup/position-loader.tsx";
import { PlayerCount, sideOptions } from "../setup/seat-fields.tsx";
import { CopyField } from "../share/copy-field.tsx";
import { Board } from "../ui/board.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { ask } from "../ui/dialog.tsx";
import { messageOf, reportingErrors } from "../ui/errors.ts";
import { Choice, VariantSelect } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import { Title } from "../ui/title.tsx";
import { toast } from "../ui/toast.tsx";
import { Palette } from "./palette.tsx";
import { useUndo, useUndoKeys } from "./undo.ts";

const t = texts("common", "editor");

/** What is being edited. */
interface Draft extends Position {
  readonly fen: string;
  readonly diagram: Diagram;
}

export function EditorScreen({ route }: ScreenProps) {
  return (
    <PositionLoader route={route} prepare={draftOf}>
      {(first, setup) => <Editor first={first} side={route.view.get("side")} setup={setup} />}
    </PositionLoader>
  );
}

function draftOf({ variant, rules, fen: given }: Position): Draft {
  const fen = given ?? new Game(variant, { rules }).fen;
  // Where the number of players can vary, the FEN settles it.
  const { players: _, boards: __, ...others } = rules;
  const diagram = readFen(variant, fen, others);
  const seats =
    familyOf(variant).playersIn?.(fen) ?? new Set(diagram.pieces.map(({ side }) => side)).size;
  const counts = playerCountsOf(variant);
  const players = counts.length > 1 && counts.find((count) => count === seats);
  return { variant, rules: players ? { ...others, players } : rules, fen, diagram };
}

/** Why the position is impossible, or how the game has ended in it. */
function assess({ variant, rules }: Draft, fen: string): { problem?: string; ending?: string } {
  try {
    const { outcome, points } = new Game(variant, { fen, rules, lang: libraryLanguage() });
    return outcome ? { ending: t("common-is-over", { result: endingText(outcome, points) }) } : {};
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

function Editor({ first, side, setup }: { first: Draft; side: string | null; setup: FamilySetup }) {
  const { EditorFields } = setup;
  const steps = useUndo(positionHref("editor", first));
  const draft = useMemo(
    () => draftOf(readPosition(parseAddress(steps.present).args)),
    [steps.present],
  );
  const { variant, diagram } = draft;
  const rules = useMemo(() => draft.rules, [JSON.stringify(draft.rules)]);
  const usual = useMemo(() => new Game(variant, { rules }), [variant, rules]);
  const [brush, setBrush] = useState<Brush>(null);
  const [chosenSide, setSide] = useState(side);
  const orientation = usual.sides.find((side) => side === chosenSide) ?? usual.turn;
  // The FEN field's text, while it is not a FEN yet.
  const [typed, setTyped] = useState<{ text: string; over: Draft }>();
  const fen = typed?.over === draft ? typed.text : draft.fen;
  const board = useRef<HansuBoard>(null);
  const { problem, ending } = assess(draft, fen);

  useAddress(
    withView(steps.present, { side: orientation === usual.turn ? undefined : orientation }),
  );
  useUndoKeys(steps);

  const change = (next: Position) => steps.change(positionHref("editor", draftOf(next)));
  const draw = reportingErrors((diagram: Diagram) =>
    change({ ...draft, fen: writeFen(variant, diagram, rules) }),
  );
  const type = (text: string) => {
    setTyped({ text, over: draft });
    try {
      if (text.trim()) change({ ...draft, fen: text });
    } catch {
      // The line under the field says what is wrong with it.
    }
  };
  const changePlayers = (rules: RuleOptions) => {
    const restart = () => {
      setBrush(null);
      change({ variant, rules });
    };
    if (draft.fen === usual.fen) restart();
    else ask({ title: t("editor-ask-change-players"), yes: t("editor-reset") }, restart);
  };
  const savePicture = reportingErrors(async () => {
    if (board.current) saveFile(await board.current.toPng(), `${variant}.png`);
  });
  const leaveFor = (screen: string) => () => navigate(positionHref(screen, draft));

  return (
    <div class="board-screen editor">
      <header class="bar">
        <Title text={t("common-editor")} hidden />
        <VariantSelect value={variant} onChange={(id) => navigate(href("editor", id))} />
        <IconButton
          icon="undo"
          label={t("editor-undo")}
          repeats
          disabled={!steps.undo}
          onClick={() => steps.undo?.()}
        />
        <IconButton
          icon="redo"
          label={t("editor-redo")}
          repeats
          disabled={!steps.redo}
          onClick={() => steps.redo?.()}
        />
        <IconButton
          icon="flip"
          label={t("common-flip")}
          onClick={() => setSide(nextSide(usual.sides, orientation))}
        />
        <IconButton icon="image" label={t("editor-picture")} onClick={savePicture} />
      </header>
      <Board
        element={board}
        variant={variant}
        rules={rules}
        mode="edit"
        diagram={diagram}
        brush={brush}
        orientation={orientation}
        on={{ change: ({ diagram }) => draw(diagram), refusal: ({ message }) => toast(message) }}
      />
      <div class="panel">
        <div class="form">
          <Palette game={usual} brush={brush} onChange={setBrush} />
          <Choice
            label={t("editor-turn")}
            value={diagram.turn}
            options={sideOptions(usual)}
            onChange={(turn) => draw({ ...diagram, turn })}
          />
          <div class="buttons fill">
            <Button icon="again" onClick={() => change({ variant, rules })}>
              {t("editor-reset")}
            </Button>
            <Button icon="trash" onClick={() => draw({ ...diagram, pieces: [] })}>
              {t("editor-clear")}
            </Button>
          </div>
          <PlayerCount game={usual} onChange={changePlayers} />
          {EditorFields && (
            <EditorFields
              game={usual}
              chosen={rules}
              onChange={(rules) => change({ ...draft, rules })}
            />
          )}
          <CopyField label="FEN" value={fen} onInput={type} />
        </div>
        <footer>
          <p
            class={problem || ending ? "position-check warning" : "position-check muted"}
            role="status"
          >
            <Icon name={problem || ending ? "warning" : "check"} />
            {problem ?? ending ?? t("editor-possible")}
          </p>
          <div class="buttons fill">
            <Button disabled={Boolean(problem)} onClick={leaveFor("analysis")}>
              {t("common-analyse")}
            </Button>
            <Button look="primary" disabled={Boolean(problem ?? ending)} onClick={leaveFor("new")}>
              {t("editor-play")}
            </Button>
          </div>
        </footer>
      </div>
    </div>
  );
}
