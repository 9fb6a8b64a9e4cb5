import type { DraughtsVariant } from "hansu";
import type { Text } from "../../rules/section.ts";
import type { Lesson, Step } from "../lesson.ts";

type Setting = Pick<Step, "fen" | "lines" | "barred">;

function moves(variant: DraughtsVariant, summary: Text, ...steps: Step[]): Lesson {
  return {
    id: `${variant}-moves`,
    variants: [variant],
    title: ["The moves", "행마 익히기"],
    summary,
    steps,
  };
}

const FIRST_MOVE: Step = {
  text: [
    "The game is played on the dark squares. A man steps one square diagonally forward. Click a man and then a square, or drag it.",
    "어두운 칸만 씁니다. 말은 대각선 앞으로 한 칸씩 갑니다. 말을 누른 뒤 갈 칸을 누르거나, 끌어다 놓으세요.",
  ],
  task: ["Make any first move.", "첫 수를 마음대로 두어 보세요."],
  done: [
    "A man never steps back, so every step is for good.",
    "말은 뒤로 물러나지 못하니 한 걸음 한 걸음이 중요합니다.",
  ],
};

const jump = (setting: Setting): Step => ({
  text: [
    "Capture by jumping over a neighbouring enemy to the empty square behind it. If you can capture, you must: the red arrow is not allowed now.",
    "바로 옆의 상대 말을 뛰어넘어 그 뒤 빈칸에 내리면 잡습니다. 잡을 수 있으면 반드시 잡아야 해서, 지금 빨간 화살표의 수는 둘 수 없습니다.",
  ],
  task: ["Capture the man.", "상대 말을 잡으세요."],
  done: [
    "Your opponent must capture too. Most tactics are built on that.",
    "상대도 반드시 잡아야 합니다. 거의 모든 전술이 여기서 나옵니다.",
  ],
  ...setting,
});

const backward = (setting: Setting): Step => ({
  text: [
    "Men step only forward, but they capture backward too.",
    "말은 앞으로만 가지만, 잡을 때는 뒤로도 뜁니다.",
  ],
  task: ["Capture the man behind you.", "뒤에 있는 말을 잡으세요."],
  done: [
    "So a man that has slipped past you is not yet safe.",
    "그래서 옆을 지나친 말도 아직 안전하지 않습니다.",
  ],
  ...setting,
});

const most = (setting: Setting): Step => ({
  text: [
    "A piece that can jump again must go on, in the same move. Of several captures, you must play one that takes the most pieces.",
    "이어서 잡을 수 있으면 그 수에 끝까지 잡습니다. 잡는 길이 여럿이면 가장 많이 잡는 길로 가야 합니다.",
  ],
  task: ["Play the capture that takes two.", "둘을 잡는 길로 가세요."],
  done: [
    "Only the number counts: a king is one piece, like a man.",
    "개수만 따집니다. 킹도 말과 똑같이 하나로 셉니다.",
  ],
  ...setting,
});

const crown = (setting: Setting): Step => ({
  text: [
    "A man that ends its move on the far row is crowned, and becomes a king.",
    "맨 끝 줄에서 수를 마친 말은 킹이 됩니다.",
  ],
  task: ["Make a king.", "킹을 만드세요."],
  done: ["From your next turn, it moves backward too.", "다음 차례부터는 뒤로도 갈 수 있습니다."],
  ...setting,
});

const passing = (setting: Setting): Step => ({
  text: [
    "A man that only touches the far row during a capture must jump on, and is not crowned.",
    "잡는 도중에 끝 줄을 거치기만 한 말은 계속 뛰어야 하고, 킹이 되지 못합니다.",
  ],
  task: ["Capture both men, and watch your own.", "둘을 모두 잡고, 내 말이 어떻게 되는지 보세요."],
  done: [
    "It is still a man. Players give up a piece to deny a king in this way.",
    "여전히 보통 말입니다. 말 하나를 내주고 이렇게 킹을 막기도 합니다.",
  ],
  ...setting,
});

const flying = (setting: Setting): Step => ({
  text: [
    "A king flies any distance along a diagonal, and captures from afar. It may land on any empty square behind its prey, but must choose one from which it can capture again.",
    "킹은 대각선으로 몇 칸이든 가고, 멀리 있는 말도 잡습니다. 잡은 말 뒤의 아무 빈칸에나 내리되, 이어서 잡을 수 있는 칸이 있으면 그 칸에 내려야 합니다.",
  ],
  task: ["Capture two men with the king.", "킹으로 둘을 잡으세요."],
  done: ["A flying king is worth several men.", "멀리 나는 킹은 말 여러 개 몫을 합니다."],
  ...setting,
});

const win = (setting: Setting): Step => ({
  text: [
    "You win when your opponent cannot move: every piece is captured, or blocked.",
    "상대가 둘 수 없게 되면 이깁니다. 말을 모두 잡아도 되고, 꼼짝 못 하게 막아도 됩니다.",
  ],
  task: ["Win in one move.", "한 수로 이기세요."],
  done: [
    "Black has no move left. You know the rules: now play a game.",
    "흑은 둘 수가 없습니다. 이제 규칙을 다 알았으니 한 판 두어 보세요.",
  ],
  claim: "no-moves",
  ...setting,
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

export const DRAUGHTS = [
  moves(
    "english",
    ["Steps, jumps, kings and how to win.", "가기, 잡기, 킹, 이기는 법을 배웁니다."],
    FIRST_MOVE,
    jump({ fen: "W:W22,31:B18,3", lines: ["22x15"], barred: [["31", "27", "capture-required"]] }),
    {
      text: [
        "A piece that can jump again must go on, in the same move, and may turn. Of several captures you may choose any.",
        "이어서 잡을 수 있으면 그 수에 끝까지 잡고, 도중에 방향을 꺾어도 됩니다. 잡는 길이 여럿이면 마음대로 고릅니다.",
      ],
      task: ["Capture three men in one move.", "한 수에 셋을 잡으세요."],
      done: [
        "Men with gaps between them invite a multiple jump.",
        "한 칸씩 띄어 선 말은 한꺼번에 잡히기 쉽습니다.",
      ],
      fen: "W:W31,29:B27,19,11,1",
      lines: ["31x24x15x8"],
    },
    {
      text: [
        "In English draughts a man captures only forward.",
        "영국식에서 말은 앞으로만 잡습니다.",
      ],
      task: [
        "The man behind you is safe. Step on.",
        "뒤에 있는 말은 잡지 못합니다. 앞으로 가세요.",
      ],
      done: [
        "Once two men have passed each other, neither can harm the other.",
        "서로 지나친 두 말은 킹이 되기 전에는 서로 잡지 못합니다.",
      ],
      fen: "W:W18:B23,4",
      barred: [["18", "27", "wrong-movement"]],
      lines: ["18-14", "18-15"],
    },
    crown({ fen: "W:W7,29:B12,20", lines: ["7-2", "7-3"] }),
    {
      text: [
        "A king steps and jumps in all four directions, one square at a time.",
        "킹은 네 방향 모두로 한 칸씩 가고 잡습니다.",
      ],
      task: ["Capture two men with the king.", "킹으로 둘을 잡으세요."],
      done: [
        "A king can attack men from behind, where they cannot hit back.",
        "킹은 말이 반격하지 못하는 뒤쪽에서 공격할 수 있습니다.",
      ],
      fen: "W:WK10,29:B15,16,4",
      lines: ["10x19x12"],
    },
    win({ fen: "W:W29,30,32:B21", lines: ["29-25"] }),
  ),
  moves(
    "international",
    [
      "The big board, the majority rule and flying kings.",
      "큰 판, 많이 잡기, 멀리 나는 킹을 배웁니다.",
    ],
    FIRST_MOVE,
    jump({ fen: "W:W32,50:B28,3,5", lines: ["32x23"], barred: [["50", "44", "capture-required"]] }),
    backward({ fen: "W:W28,46:B33,5", lines: ["28x39"] }),
    most({
      fen: "W:W32,36:B28,19,31,1",
      lines: ["32x14"],
      barred: [["36", "27", "longer-capture-required"]],
    }),
    crown({ fen: "W:W9,46:B16,25", lines: ["9-3", "9-4"] }),
    passing({ fen: "W:W13,46:B8,7,25", lines: ["13x11"] }),
    flying({ fen: "W:WK46,50:B28,20,1", lines: ["46x25"] }),
    win({ fen: "W:W46,47,49:B36", lines: ["46-41"] }),
  ),
  moves(
    "brazilian",
    [
      "The majority rule and flying kings on the small board.",
      "작은 판에서 많이 잡기와 멀리 나는 킹을 배웁니다.",
    ],
    FIRST_MOVE,
    SMALL_JUMP,
    SMALL_BACKWARD,
    most({
      fen: SMALL_CHOICE,
      lines: ["e5xe1"],
      barred: [["e5", "c7", "longer-capture-required"]],
    }),
    SMALL_CROWN,
    passing({ fen: "W:Wb6,a1:Bc7,e7,h4", lines: ["b6xf6"] }),
    SMALL_KING,
    SMALL_WIN,
  ),
  moves(
    "russian",
    [
      "Free choice of captures, and crowning in mid-move.",
      "잡는 길 고르기와 도중에 킹 되기를 배웁니다.",
    ],
    FIRST_MOVE,
    SMALL_JUMP,
    SMALL_BACKWARD,
    {
      text: [
        "A piece that can jump again must go on. But of several captures you may choose any, even the shorter.",
        "이어서 잡을 수 있으면 끝까지 잡습니다. 다만 잡는 길이 여럿이면 적게 잡는 쪽을 골라도 됩니다.",
      ],
      task: ["Take one man or two, as you like.", "하나를 잡든 둘을 잡든 마음대로 고르세요."],
      done: [
        "Both were legal. Look at where you land, and not only at how many you take.",
        "둘 다 둘 수 있는 수입니다. 몇 개를 잡는지뿐 아니라 어디에 내리는지도 보세요.",
      ],
      fen: SMALL_CHOICE,
      lines: ["e5xe1", "e5xc7"],
    },
    SMALL_CROWN,
    SMALL_KING,
    {
      text: [
        "A man that reaches the far row during a capture is crowned there and then, and jumps on as a king.",
        "잡는 도중에 끝 줄에 닿은 말은 그 자리에서 킹이 되어, 킹으로서 계속 잡습니다.",
      ],
      task: ["Capture two men in one move.", "한 수에 둘을 잡으세요."],
      done: ["The second jump was a king's, from afar.", "두 번째는 킹이 되어 멀리서 잡았습니다."],
      fen: "W:Wb6,a1:Bc7,f6,h8",
      lines: ["b6xg5", "b6xh4"],
    },
    SMALL_WIN,
  ),
  moves(
    "turkish",
    ["Straight lines in place of diagonals.", "대각선 대신 가로세로로 움직입니다."],
    {
      text: [
        "Every square is used. A man steps one square forward or sideways: never back, and never diagonally.",
        "모든 칸을 씁니다. 말은 앞이나 옆으로 한 칸씩 가고, 뒤나 대각선으로는 가지 못합니다.",
      ],
      task: ["Step the ringed man sideways.", "표시된 말을 옆으로 옮기세요."],
      done: [
        "A step sideways gives nothing away, so it is a handy way to wait.",
        "옆걸음은 되돌릴 수 있어서 기다리는 수로 쓰기 좋습니다.",
      ],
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
      text: [
        "A king flies along ranks and files, and captures from afar. Each piece leaves the board as it is jumped. Between two jumps the king may turn, but not straight back.",
        "킹은 가로세로로 몇 칸이든 가고, 멀리 있는 말도 잡습니다. 잡힌 말은 그 즉시 들어냅니다. 이어 잡을 때 방향을 꺾을 수는 있지만 곧장 되돌아가지는 못합니다.",
      ],
      task: ["Capture three men with the king.", "킹으로 셋을 잡으세요."],
      done: [
        "The king had to land where it could capture again.",
        "킹은 이어서 잡을 수 있는 칸에 내려야 했습니다.",
      ],
      fen: "W:WKa1,b2:Ba4,d6,g2,h8",
      lines: ["a1xg1"],
    },
    win({ fen: "W:Wc3,a2:Bc4,d5", lines: ["c3xe5"] }),
  ),
];
