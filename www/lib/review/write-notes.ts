/** The work of `annotate`, which loads when it is first called. */

import coach from "../../generated/catalogues/coach.json";
import { failure } from "../error.ts";
import { GameRecord } from "../game.ts";
import { format, message, useCatalogue } from "../messages.ts";
import { isPlainObject } from "../plain-data.ts";
import type { RecordNode } from "../record-node.ts";
import type { AnnotateOptions, Grade, Lang, Move, MoveReview } from "../types.ts";
import { turningPoint } from "./turning-point.ts";

useCatalogue(coach);

const MARKS: Partial<Record<Grade, string>> = { inaccuracy: "?!", mistake: "?", blunder: "??" };
/** A mark that says how good a move is, as signs or as the number that stands for them. */
const STRENGTH = /^([!?]+|\$[1-6])$/;
const VARIATION_PLIES = 8;

export async function reviewAndWrite(
  record: GameRecord,
  lang: Lang,
  options: AnnotateOptions,
): Promise<MoveReview[]> {
  if (!(record instanceof GameRecord)) {
    throw failure("bad-option", lang, message("coach-annotate-not-record"));
  }
  if (!isPlainObject(options as unknown)) {
    throw failure("bad-option", lang, message("options-not-object"));
  }
  const { lang: _, reviews: given, ...reviewOptions } = options;
  const nodes = record.mainLine();
  const game = record.game();
  game.lang = lang;
  const reviews: readonly MoveReview[] =
    given === undefined ? await game.review(reviewOptions) : given;
  if (
    !Array.isArray(reviews as unknown) ||
    !Array.from(reviews).every((one) => isReviewOf(nodes, one))
  ) {
    throw failure("bad-option", lang, message("coach-annotate-other-game"));
  }

  const turn = reviews.length === nodes.length ? turningPoint(record, reviews) : null;
  const faults = reviews.filter((review) => review === turn || MARKS[review.grade]);
  // The lines are tried first, so that one that cannot be played leaves the record as it was.
  const lines = faults.map(({ ply, bestLine }) => {
    const position = game.at(ply);
    const moves: readonly Move[] = bestLine.slice(0, VARIATION_PLIES);
    return moves.flatMap((move) => (position.outcome ? [] : position.play(move)));
  });
  faults.forEach((review, index) => {
    const node = nodes[review.ply] as RecordNode;
    writeFault(node, review, review === turn, lang);
    lines[index]?.reduce((parent, move) => parent.add(move), node.parent as RecordNode);
  });
  return [...reviews];
}

function isReviewOf(nodes: readonly RecordNode[], review: MoveReview | undefined): boolean {
  const move = nodes[review?.ply ?? -1]?.move;
  return Boolean(move) && move?.id === review?.move?.id && Array.isArray(review?.bestLine);
}

function writeFault(node: RecordNode, review: MoveReview, isTurn: boolean, lang: Lang): void {
  const mark = MARKS[review.grade];
  if (mark && !node.marks.some((other) => STRENGTH.test(other))) node.marks = [mark, ...node.marks];
  const sentences = [
    mark && format(lang, message(`coach-grade-${review.grade}`)),
    isTurn && format(lang, mark ? message("coach-game-turned") : message("coach-game-slipped")),
    mark && review.message,
  ];
  const text = sentences.filter(Boolean).join(" ");
  const comment = node.comment ?? "";
  if (!comment.includes(text)) node.comment = comment ? `${comment} ${text}` : text;
}
