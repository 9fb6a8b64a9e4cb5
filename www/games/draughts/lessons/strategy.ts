import { strategyLesson } from "./strategy-lesson.ts";

const CENTRE = strategyLesson(
  "centre",
  "draughts-lessons-centre",
  {
    message: "draughts-lessons-centre-opening",
    rings: ["14", "15", "18", "19"],
    lines: ["11-15", "10-15", "10-14", "9-14"],
  },
  {
    message: "draughts-lessons-centre-recapture",
    fen: "W:W21,23-32:B1-10,12,22",
    lines: ["25x18"],
  },
  {
    message: "draughts-lessons-centre-king",
    fen: "W:WK18,29:B10,19",
    lines: ["18-15 19-23 15x6"],
    claim: "wins",
  },
);

const EDGE = strategyLesson(
  "edge",
  "draughts-lessons-edge",
  {
    message: "draughts-lessons-edge-man",
    fen: "W:W17,23:B1,15",
    rings: ["17"],
    lines: ["17-14"],
    pitfalls: [
      {
        line: "17-13 1-5 23-18 15x22 13-9 5x14",
        message: "draughts-lessons-edge-man-held",
      },
    ],
    claim: "best",
  },
  {
    message: "draughts-lessons-edge-exchange",
    fen: "W:W16,20:B3,7",
    lines: ["16-11 7x16 20x11 3-7 11x2"],
    pitfalls: [
      {
        line: "16-12 7-11 12-8 3x12 20-16 11x20",
        message: "draughts-lessons-edge-exchange-avoided",
      },
    ],
    claim: "wins",
  },
  {
    message: "draughts-lessons-edge-king",
    fen: "W:WK22:BK5",
    lines: ["22-18", "22-26"],
    pitfalls: [
      {
        line: "22-17 5-9 17-21 9-13 21-25 13-17 25-21 17-22 21-17 22x13",
        message: "draughts-lessons-edge-king-pressed",
      },
    ],
    claim: "best",
  },
);

const SUPPORT = strategyLesson(
  "support",
  "draughts-lessons-support",
  {
    message: "draughts-lessons-support-fill",
    fen: "W:W19,22,27,31:B7,11,12,16",
    rings: ["19"],
    lines: ["27-23"],
    pitfalls: [
      {
        line: "22-18 16x32",
        message: "draughts-lessons-support-fill-missed",
      },
    ],
    claim: "best",
  },
  {
    message: "draughts-lessons-support-wait",
    fen: "W:W19,29,30:B6,7,8",
    lines: ["30-26", "30-25", "29-25"],
    pitfalls: [
      { line: "19-15 7-10 30-26 10x19", message: "draughts-lessons-support-too-far" },
      { line: "19-16 8-12 30-26 12x19", message: "draughts-lessons-support-too-far" },
    ],
    claim: "best",
  },
  {
    message: "draughts-lessons-support-attack",
    fen: "W:W25,26,30,31:B1,4,8,17",
    rings: ["17"],
    lines: ["25-21 17-22 26x17"],
    claim: "best",
  },
);

const BACK_RANK = strategyLesson(
  "back-rank",
  "draughts-lessons-back-rank",
  {
    message: "draughts-lessons-back-rank-guards",
    fen: "W:W18,30,32:B5,21,28",
    rings: ["30", "32"],
    lines: ["18-14 21-25 30x21 5-9 14x5"],
    pitfalls: [
      {
        line: "32-27 28-32",
        message: "draughts-lessons-back-rank-guards-crowned",
      },
      {
        line: "30-26 21-25 18-14 25-30",
        message: "draughts-lessons-back-rank-guards-walked-in",
      },
    ],
    claim: "wins",
  },
  {
    message: "draughts-lessons-back-rank-pass",
    fen: "W:W11,12:B3,5",
    lines: ["11-8 5-9 8-4"],
    pitfalls: [
      {
        line: "11-7 3x10",
        message: "draughts-lessons-back-rank-pass-alone",
      },
      {
        line: "12-8 3x12",
        message: "draughts-lessons-back-rank-pass-wrong-man",
      },
    ],
  },
  {
    message: "draughts-lessons-back-rank-exchange",
    fen: "W:W9,13,32:B2,7,10",
    lines: ["9-6 2x9 13x6"],
    claim: "wins",
  },
);

const CROWNING = strategyLesson(
  "crowning",
  "draughts-lessons-crowning",
  {
    message: "draughts-lessons-crowning-count",
    fen: "W:W9,20:B23,12",
    lines: ["9-5 23-26 5-1", "9-6 23-26 6-1", "9-6 23-26 6-2"],
  },
  {
    message: "draughts-lessons-crowning-road",
    fen: "W:W10,29:B3,21",
    lines: ["10-6 3-8 6-1", "10-6 3-8 6-2"],
    pitfalls: [
      {
        line: "10-7 3x10",
        message: "draughts-lessons-crowning-road-watched",
      },
    ],
  },
  {
    message: "draughts-lessons-crowning-capture",
    fen: "W:W9,16,31:B5,8,10",
    rings: ["9"],
    lines: ["16-12 5x14 12x3"],
    claim: "wins",
  },
);

export const STRATEGY = [CENTRE, EDGE, SUPPORT, BACK_RANK, CROWNING];
