import type { DraughtsVariant } from "hansu";
import type { Lesson, Step } from "../../lesson.ts";

type Position = Pick<Step, "fen" | "lines" | "barred">;

function moves(variant: DraughtsVariant, message: Lesson["message"], ...steps: Step[]): Lesson {
  return {
    id: `${variant}-moves`,
    variants: [variant],
    message,
    steps,
  };
}

const FIRST_MOVE: Step = {
  message: "draughts-lessons-first-move",
};

const jump = (position: Position): Step => ({
  message: "draughts-lessons-jump",
  ...position,
});

const backward = (position: Position): Step => ({
  message: "draughts-lessons-backward",
  ...position,
});

const most = (position: Position): Step => ({
  message: "draughts-lessons-most",
  ...position,
});

const mostFirst = (position: Position): Step => ({
  message: "draughts-lessons-most-first",
  ...position,
});

const crown = (position: Position): Step => ({
  message: "draughts-lessons-crown",
  ...position,
});

const notCrowned = (position: Position): Step => ({
  message: "draughts-lessons-not-crowned",
  ...position,
});

const flying = (position: Position): Step => ({
  message: "draughts-lessons-flying-king",
  ...position,
});

const win = (position: Position): Step => ({
  message: "draughts-lessons-win",
  claim: "no-moves",
  ...position,
});

const SMALL_JUMP = jump({
  fen: "W:Wc3,g1:Bd4,b8,h8",
  lines: ["c3xe5"],
  barred: [["g1", "h2", "capture-required"]],
});
const SMALL_BACKWARD = backward({ fen: "W:Wd4,a1:Be3,h8", lines: ["d4xf2"] });
const SMALL_CHOICE = "W:We5,a1:Bd6,f4,f2,h8";
const SMALL_CROWN = crown({ fen: "W:Wc7,a1:Bh6,h8", lines: ["c7-b8", "c7-d8"] });
const SMALL_KING = flying({ fen: "W:WKa1,g1:Bd4,g5,b8", lines: ["a1xh4"] });
const SMALL_WIN = win({ fen: "W:Wc1,a1,e1:Ba3", lines: ["a1-b2"] });

export const MOVES = [
  moves(
    "english",
    "draughts-lessons-english",
    FIRST_MOVE,
    jump({ fen: "W:W22,31:B18,3", lines: ["22x15"], barred: [["31", "27", "capture-required"]] }),
    {
      message: "draughts-lessons-english-multiple-jump",
      fen: "W:W31,29:B27,19,11,1",
      lines: ["31x24x15x8"],
    },
    {
      message: "draughts-lessons-english-forward-only",
      fen: "W:W18:B23,4",
      barred: [["18", "27", "wrong-movement"]],
      lines: ["18-14", "18-15"],
    },
    crown({ fen: "W:W7,29:B12,20", lines: ["7-2", "7-3"] }),
    {
      message: "draughts-lessons-english-king",
      fen: "W:WK10,29:B15,16,4",
      lines: ["10x19x12"],
    },
    win({ fen: "W:W29,30,32:B21", lines: ["29-25"] }),
  ),
  moves(
    "international",
    "draughts-lessons-international",
    FIRST_MOVE,
    jump({ fen: "W:W32,50:B28,3,5", lines: ["32x23"], barred: [["50", "44", "capture-required"]] }),
    backward({ fen: "W:W28,46:B33,5", lines: ["28x39"] }),
    most({
      fen: "W:W32,36:B28,19,31,1",
      lines: ["32x14"],
      barred: [["36", "27", "longer-capture-required"]],
    }),
    crown({ fen: "W:W9,46:B16,25", lines: ["9-3", "9-4"] }),
    notCrowned({ fen: "W:W13,46:B8,7,25", lines: ["13x11"] }),
    flying({ fen: "W:WK46,50:B28,20,1", lines: ["46x25"] }),
    win({ fen: "W:W46,47,49:B36", lines: ["46-41"] }),
  ),
  moves(
    "brazilian",
    "draughts-lessons-brazilian",
    FIRST_MOVE,
    SMALL_JUMP,
    SMALL_BACKWARD,
    most({
      fen: SMALL_CHOICE,
      lines: ["e5xe1"],
      barred: [["e5", "c7", "longer-capture-required"]],
    }),
    SMALL_CROWN,
    notCrowned({ fen: "W:Wb6,a1:Bc7,e7,h4", lines: ["b6xf6"] }),
    SMALL_KING,
    SMALL_WIN,
  ),
  moves(
    "russian",
    "draughts-lessons-russian",
    FIRST_MOVE,
    SMALL_JUMP,
    SMALL_BACKWARD,
    {
      message: "draughts-lessons-russian-free-choice",
      fen: SMALL_CHOICE,
      lines: ["e5xe1", "e5xc7"],
    },
    SMALL_CROWN,
    SMALL_KING,
    {
      message: "draughts-lessons-russian-crowned-on-the-way",
      fen: "W:Wb6,a1:Bc7,f6,h8",
      lines: ["b6xg5", "b6xh4"],
    },
    SMALL_WIN,
  ),
  moves(
    "turkish",
    "draughts-lessons-turkish",
    {
      message: "draughts-lessons-turkish-step",
      fen: "W:Wd4,a2,b2:Bg7,h7",
      rings: ["d4"],
      barred: [
        ["d4", "d3", "wrong-movement"],
        ["d4", "e5", "wrong-movement"],
      ],
      lines: ["d4-c4", "d4-e4"],
    },
    jump({
      fen: "W:Wd4,a2:Be4,g7,h7",
      lines: ["d4xf4"],
      barred: [["a2", "a3", "capture-required"]],
    }),
    most({
      fen: "W:Wc3,g3:Bc4,d5,g4,a7,b7",
      lines: ["c3xe5"],
      barred: [["g3", "g5", "longer-capture-required"]],
    }),
    crown({ fen: "W:Wc7,a2:Bg6,h6", lines: ["c7-c8"] }),
    {
      message: "draughts-lessons-turkish-king",
      fen: "W:WKa1,b2:Ba4,d6,g2,h8",
      lines: ["a1xg1"],
    },
    win({ fen: "W:Wc3,a2:Bc4,d5", lines: ["c3xe5"] }),
  ),
  moves(
    "italian",
    "draughts-lessons-italian",
    FIRST_MOVE,
    jump({ fen: "W:W22,32:B1,18", lines: ["22x13"], barred: [["32", "28", "capture-required"]] }),
    mostFirst({
      fen: "W:W22,32:B1,11,18,19",
      lines: ["22x15x6"],
      barred: [["22", "13", "longer-capture-required"]],
    }),
    crown({ fen: "W:W6,32:B9,13", lines: ["6-2", "6-3"] }),
    {
      message: "draughts-lessons-italian-safe-king",
      fen: "W:W22:B1,K18",
      barred: [["22", "13", "wrong-movement"]],
      lines: ["22-19"],
    },
    {
      message: "draughts-lessons-italian-by-king",
      fen: "W:W21,K24:B1,18,20",
      barred: [["21", "14", "longer-capture-required"]],
      lines: ["24x15"],
    },
    win({ fen: "W:W29,31,32:B24", lines: ["32-28"] }),
  ),
  moves(
    "spanish",
    "draughts-lessons-spanish",
    FIRST_MOVE,
    jump({ fen: "W:W1,11:B15,32", lines: ["11x20"], barred: [["1", "5", "capture-required"]] }),
    mostFirst({
      fen: "W:W1,11:B14,15,22,32",
      lines: ["11x18x27"],
      barred: [["11", "20", "longer-capture-required"]],
    }),
    {
      message: "draughts-lessons-spanish-most-kings",
      fen: "W:W1,11:B14,K15,32",
      barred: [["11", "18", "longer-capture-required"]],
      lines: ["11x20"],
    },
    crown({ fen: "W:W1,27:B20,24", lines: ["27-30", "27-31"] }),
    flying({ fen: "W:WK1,4:B14,20,29", lines: ["1x16"] }),
    win({ fen: "W:W1,2,4:B9", lines: ["1-5"] }),
  ),
  moves(
    "pool",
    "draughts-lessons-pool",
    FIRST_MOVE,
    jump({ fen: "W:W22,32:B1,4,18", lines: ["22x15"], barred: [["32", "28", "capture-required"]] }),
    backward({ fen: "W:W18,29:B4,23", lines: ["18x27"] }),
    {
      message: "draughts-lessons-russian-free-choice",
      fen: "W:W15,29:B4,10,19,27",
      lines: ["15x31", "15x6"],
    },
    crown({ fen: "W:W6,29:B4,12", lines: ["6-1", "6-2"] }),
    notCrowned({ fen: "W:W9,29:B6,7,20", lines: ["9x11"] }),
    flying({ fen: "W:WK29,32:B1,16,18", lines: ["29x20"] }),
    win({ fen: "W:W29,30,31:B21", lines: ["29-25"] }),
  ),
  moves(
    "frisian",
    "draughts-lessons-frisian",
    FIRST_MOVE,
    jump({ fen: "W:W32,50:B28,1,5", lines: ["32x23"], barred: [["50", "44", "capture-required"]] }),
    {
      message: "draughts-lessons-frisian-straight",
      fen: "W:W38,46:B1,5,19,28",
      lines: ["38x18x20"],
    },
    {
      message: "draughts-lessons-frisian-value",
      fen: "W:W33,46:B1,K28,29",
      barred: [["33", "24", "longer-capture-required"]],
      lines: ["33x22"],
    },
    crown({ fen: "W:W9,46:B16,25", lines: ["9-3", "9-4"] }),
    flying({ fen: "W:WK46,50:B28,20,1", lines: ["46x25"] }),
    {
      message: "draughts-lessons-frisian-rest",
      fen: "W:WK48,44:B1,5:+0+348",
      barred: [["48", "42", "wrong-movement"]],
      lines: ["44-39", "44-40"],
    },
    win({ fen: "W:W28,46:B29", lines: ["28x30"] }),
  ),
];
