import { useMemo, useRef, useState } from "preact/hooks";
import type { HansuBoard } from "../../board/index.ts";
import type { Brush } from "../../board/types.ts";
import { type Diagram, Game, type RuleOptions, readFen, writeFen } from "../../lib/index.ts";
import { lang } from "../i18n.ts";
import { words } from "../names.ts";
import { type Position, positionHref, readPosition } from "../position.ts";
import { href, navigate, replaceAddress, type ScreenProps } from "../router.ts";
import { RuleSwitches } from "../setup/rule-fields.tsx";
import { PLAYER_COUNTS, PlayerCount, sideOptions } from "../setup/seat-fields.tsx";
import { CopyField } from "../share/copy-field.tsx";
import { saveFile } from "../share/files.ts";
import { Board, nextSide } from "../ui/board.tsx";
import { BrokenLink } from "../ui/broken-link.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Choice, VariantSelect } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import { useLoaded } from "../ui/lazy.tsx";
import { Title } from "../ui/title.tsx";
import { attempt, messageOf } from "../ui/toast.tsx";
import { Palette } from "./palette.tsx";
import { t } from "./strings.ts";

/** What is being edited. `fen` is the text in the field, which may not be readable yet. */
interface Draft extends Position {
  readonly fen: string;
  readonly diagram: Diagram;
}

export function EditorScreen({ route }: ScreenProps) {
  const { value, error } = useLoaded(async () => draftOf(readPosition(route.args)));
  if (error) return <BrokenLink error={error} />;
  return value ? <Editor first={value} /> : null;
}

function draftOf({ variant, rules, fen: given }: Position): Draft {
  const fen = given ?? new Game(variant, { rules }).fen;
  // Where the number of players can vary, the FEN settles it.
  const { players: _, ...others } = rules;
  const diagram = readFen(variant, fen, others);
  const seats = new Set(diagram.pieces.map(({ side }) => side)).size;
  const players = new Game(variant).rules.players && PLAYER_COUNTS.find((count) => count === seats);
  return { variant, rules: players ? { ...rules, players } : rules, fen, diagram };
}

function problemWith({ variant, fen, rules }: Draft): string | null {
  try {
    new Game(variant, { fen, rules, lang: lang() });
    return null;
  } catch (error) {
    return messageOf(error);
  }
}

function Editor({ first }: { first: Draft }) {
  const [draft, setDraft] = useState(first);
  const { variant, rules, diagram, fen } = draft;
  const usual = useMemo(() => new Game(variant, { rules }), [variant, rules]);
  const [brush, setBrush] = useState<Brush>(null);
  const [orientation, setOrientation] = useState(usual.turn);
  const board = useRef<HansuBoard>(null);
  const problem = problemWith(draft);

  const change = (next: Draft) => {
    setDraft(next);
    replaceAddress(positionHref("editor", next));
  };
  const draw = attempt((diagram: Diagram) => {
    change({ ...draft, diagram, fen: writeFen(variant, diagram, rules) });
  });
  const type = (fen: string) => {
    try {
      change(draftOf({ ...draft, fen }));
    } catch {
      setDraft({ ...draft, fen });
    }
  };
  const restart = (rules: RuleOptions) => {
    setBrush(null);
    setOrientation(usual.turn);
    change(draftOf({ variant, rules }));
  };
  const savePicture = attempt(async () => {
    if (board.current) saveFile(await board.current.toPng(), `${variant}.png`);
  });
  const leaveFor = (screen: string) => () => navigate(positionHref(screen, draft));

  return (
    <div class="stage editor">
      <header class="bar">
        <Title text={words.editor} hidden />
        <VariantSelect value={variant} onChange={(id) => navigate(href("editor", id))} />
        <IconButton icon="again" label={t.reset} onClick={() => restart(rules)} />
        <IconButton icon="trash" label={t.clear} onClick={() => draw({ ...diagram, pieces: [] })} />
        <IconButton
          icon="flip"
          label={words.flip}
          onClick={() => setOrientation(nextSide(usual.sides, orientation))}
        />
        <IconButton icon="image" label={t.picture} onClick={savePicture} />
      </header>
      <Board
        element={board}
        variant={variant}
        rules={rules}
        mode="edit"
        diagram={diagram}
        brush={brush}
        orientation={orientation}
        on={{ change: ({ diagram }) => draw(diagram) }}
      />
      <div class="panel">
        <div class="form">
          <Palette game={usual} brush={brush} onChange={setBrush} />
          <Choice
            label={t.turn}
            value={diagram.turn}
            options={sideOptions(usual)}
            onChange={(turn) => draw({ ...diagram, turn })}
          />
          {usual.rules.players && <PlayerCount rules={usual.rules} onChange={restart} />}
          <RuleSwitches
            keys={["guardStacking"]}
            rules={usual.rules}
            onChange={(changes) => change({ ...draft, rules: { ...rules, ...changes } })}
          />
          <CopyField label="FEN" value={fen} onInput={type} />
        </div>
        <footer>
          <p class={problem ? "verdict warning" : "verdict muted"} role="status">
            <Icon name={problem ? "warning" : "check"} />
            {problem ?? t.possible}
          </p>
          <div class="buttons fill">
            <Button disabled={problem !== null} onClick={leaveFor("analysis")}>
              {words.analyse}
            </Button>
            <Button look="primary" disabled={problem !== null} onClick={leaveFor("new")}>
              {t.play}
            </Button>
          </div>
        </footer>
      </div>
    </div>
  );
}
