import type { HansuBoard, Pen, Shape } from "hansu/board";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { texts } from "../i18n/texts.ts";
import { reasonText, resultText } from "../names.ts";
import { reasonShapes } from "../notation.ts";
import { showOpen } from "../open/dialog.tsx";
import { positionHref } from "../position.ts";
import { usePrintable } from "../print/printing.tsx";
import { rememberPlace } from "../records/places.ts";
import { saveCollection } from "../records/save-collection.ts";
import { href, navigate, type ScreenProps, useAddress, withView } from "../router.ts";
import { showShare } from "../share/dialog.tsx";
import { playSound } from "../sounds.ts";
import { readLocal, writeLocal } from "../storage/local.ts";
import { Board } from "../ui/board.tsx";
import { BrokenLink } from "../ui/broken-link.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { ask } from "../ui/dialog.tsx";
import { reportingErrors } from "../ui/errors.ts";
import { VariantSelect } from "../ui/fields.tsx";
import { useGameLanguage } from "../ui/live-game.ts";
import { NotSavingAlert } from "../ui/not-saving.tsx";
import { Stepper } from "../ui/stepper.tsx";
import { Title } from "../ui/title.tsx";
import { toast } from "../ui/toast.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { About } from "./about.tsx";
import { Clocks } from "./clocks.tsx";
import { showComment } from "./comment-dialog.tsx";
import { arrowsFor, EngineLines, useEngine } from "./engine.tsx";
import { EvalBar } from "./eval-bar.tsx";
import { Explorer, ExplorerSwitch } from "./explorer.tsx";
import { loadStudy } from "./load.ts";
import { PenSwitch, PenTools } from "./pens.tsx";
import { Reason } from "./reason.tsx";
import type { Study } from "./study.ts";
import { Tree } from "./tree.tsx";

const t = texts("analysis", "common", "open");

export function StudyScreen({ route }: ScreenProps) {
  const { value: study, error } = useLoaded(() => loadStudy(route));
  if (error) return <BrokenLink error={error} />;
  return study ? <Analysis study={study} /> : null;
}

function Analysis({ study }: { study: Study }) {
  const { game, node, record, orientation } = study;
  const board = useRef<HansuBoard>(null);
  const [isEngineOn, setEngineOn] = useState(readLocal("engine", v.boolean()) ?? true);
  const [isExploring, setExploring] = useState(readLocal("explorer", v.boolean()) ?? false);
  const engineResult = useEngine(study, isEngineOn);
  const { found } = engineResult;
  const [isReasonShown, showReason] = useState(false);
  const [pen, setPen] = useState<Pen | null>(null);
  const engineShapes = useMemo(
    () => (found && isReasonShown ? reasonShapes(found) : arrowsFor(found)),
    [found, isReasonShown],
  );

  const shapes = useMemo(
    () => [...node.shapes, ...engineShapes],
    [node, node.comment, engineShapes],
  );

  usePrintable({ record, side: orientation });
  useGameLanguage(game);

  const { address } = study;
  useAddress(address);
  useLayoutEffect(() => rememberPlace(address), [address]);

  const switchEngine = (isOn: boolean) => {
    writeLocal("engine", isOn);
    setEngineOn(isOn);
  };
  const switchExplorer = (isOn: boolean) => {
    writeLocal("explorer", isOn);
    setExploring(isOn);
  };
  const share = reportingErrors(() => {
    const collection = study.file?.collection;
    const saveAll =
      collection && collection.size > 1 ? () => saveCollection(collection) : undefined;
    showShare({ record, board: board.current, side: orientation, shapes: node.shapes, saveAll });
  });

  return (
    <div class="board-screen study">
      <header class="bar">
        <Title text={t("analysis-title")} hidden />
        <VariantSelect value={game.variant} onChange={(id) => navigate(href("analysis", id))} />
        <IconButton icon="open" label={t("open-title")} onClick={() => showOpen()} />
        <IconButton icon="flip" label={t("common-flip")} onClick={() => study.flip()} />
        <IconButton icon="share" label={t("common-share")} onClick={share} />
        <IconButton
          icon="plus"
          label={t("analysis-fresh")}
          onClick={() => navigate(href("analysis", game.variant))}
        />
      </header>
      <Board
        element={board}
        game={game}
        orientation={orientation}
        shapes={shapes}
        drawable
        pen={pen}
        on={{
          move({ move, source }) {
            if (source !== "user") return;
            playSound(move.captures.length > 0 ? "capture" : "move");
            study.follow(move);
          },
          shapeschange: ({ shapes }) => study.draw(withoutShapes(shapes, engineShapes)),
          refusal: ({ message }) => toast(message),
        }}
      >
        {isEngineOn && <EvalBar study={study} found={found} />}
      </Board>
      <div class="panel">
        <EngineLines study={study} {...engineResult} isOn={isEngineOn} onSwitch={switchEngine}>
          <Reason
            found={found}
            isShown={isReasonShown}
            onToggle={() => showReason(!isReasonShown)}
          />
        </EngineLines>
        <About study={study} />
        <Clocks study={study} />
        <Tree study={study} />
        {isExploring && <Explorer study={study} />}
        {game.outcome && (
          <p class="ending" role="status">
            <strong>{resultText(game.outcome)}</strong> · {reasonText(game.outcome, game.points)}
          </p>
        )}
        <NotSavingAlert />
        {pen ? <PenTools study={study} pen={pen} onChange={setPen} /> : <Tools study={study} />}
        <Stepper
          atStart={!node.parent}
          atEnd={node.children.length === 0}
          onStep={(plies) => study.step(plies)}
        >
          <PenSwitch pen={pen} onChange={setPen} />
          <ExplorerSwitch isOn={isExploring} onSwitch={switchExplorer} />
        </Stepper>
      </div>
    </div>
  );
}

/** The board holds copies, so they are compared by value. Each of `unwanted` takes out one. */
function withoutShapes(shapes: readonly Shape[], unwanted: readonly Shape[]): Shape[] {
  const texts = shapes.map((shape) => JSON.stringify(shape));
  const places = unwanted.map((shape) => texts.lastIndexOf(JSON.stringify(shape)));
  return shapes.filter((_, place) => !places.includes(place));
}

function Tools({ study }: { study: Study }) {
  const { game, node, isInVariation } = study;
  const remove = () => {
    if (node.children.length === 0 && !node.comment) return study.removeNode();
    ask({ title: t("analysis-ask-delete"), yes: t("common-delete"), danger: true }, () =>
      study.removeNode(),
    );
  };
  const promote = () => study.edit(() => node.promote());
  const review = () => {
    const view = {
      at: isInVariation || !node.children[0] ? 0 : game.history.length,
      side: study.orientation,
    };
    navigate(withView(href("review", ...study.source), view));
  };
  const leaveFor = (screen: string) => () => navigate(positionHref(screen, game));
  return (
    <div class="tools">
      <Button look="tool" icon="comment" onClick={() => showComment(study)}>
        {t("analysis-comment")}
      </Button>
      <Button look="tool" icon="up" disabled={!isInVariation} onClick={promote}>
        {t("analysis-promote")}
      </Button>
      <Button look="tool" icon="trash" disabled={!node.parent} onClick={remove}>
        {t("common-delete")}
      </Button>
      <Button
        look="tool"
        icon="chart"
        disabled={study.record.root.children.length === 0}
        onClick={review}
      >
        {t("common-review")}
      </Button>
      <Button look="tool" icon="edit" onClick={leaveFor("editor")}>
        {t("analysis-edit")}
      </Button>
      <Button look="tool" icon="play" disabled={Boolean(game.outcome)} onClick={leaveFor("new")}>
        {t("analysis-play-here")}
      </Button>
    </div>
  );
}
