import type { DraughtsVariant } from "hansu";
import type { Example, Section, Text } from "./section.ts";

const GOAL: Text = [
  "You win when your opponent cannot move, because every piece is captured or blocked.",
  "상대 말을 모두 잡거나 꼼짝 못 하게 막아, 둘 수가 없게 만들면 이깁니다.",
];

const DIAGONAL_STEP: Text = [
  "Only the dark squares are used. A man steps one square diagonally forward.",
  "어두운 칸만 씁니다. 말은 대각선 앞으로 한 칸씩 갑니다.",
];

const WHITE_FIRST: Text = ["White moves first.", "백이 먼저 둡니다."];

const JUMP: Text = [
  "Capture by jumping over a neighbouring enemy piece to the empty square behind it. If you can capture you must, and the piece goes on jumping for as long as it can.",
  "바로 옆의 상대 말을 뛰어넘어 그 뒤 빈칸에 내리면 잡습니다. 잡을 수 있으면 반드시 잡아야 하고, 이어서 잡을 수 있으면 끝까지 잡습니다.",
];

const BACKWARD: Text = [
  "Men capture backward too. The captured pieces are lifted when the move is over, and none is jumped twice.",
  "잡을 때는 뒤로도 뜁니다. 잡힌 말은 수가 끝난 뒤에 들어내며, 같은 말을 두 번 넘을 수는 없습니다.",
];

const FLYING_KING: Text = [
  "A man that ends its move on the far row becomes a king. A king flies any distance along a diagonal. It captures from afar and lands on any empty square behind, but must choose one from which it can capture again, if there is one.",
  "맨 끝 줄에서 수를 마친 말은 킹이 됩니다. 킹은 대각선으로 몇 칸이든 갑니다. 멀리 있는 말도 넘어 잡고 그 뒤 아무 빈칸에나 내리는데, 이어서 잡을 수 있는 칸이 있으면 그 칸에 내려야 합니다.",
];

const REPETITION: Text = [
  "The game is drawn when the same position arises for the third time.",
  "같은 국면이 세 번 나오면 무승부입니다.",
];

const SMALL_BOARD_DRAWS: Text[] = [
  [
    "It is also drawn after 15 moves each in which only kings move and nothing is captured. Against a lone king, a king with at most one helper has 5 moves to win; so have three pieces, if the lone king holds the long diagonal.",
    "잡는 수 없이 킹만 15수씩 움직여도 무승부입니다. 상대가 킹 하나뿐일 때, 킹을 포함해 둘 이하인 쪽은 5수 안에 이겨야 합니다. 홀로 남은 킹이 긴 대각선을 차지했다면 셋이어도 마찬가지입니다.",
  ],
  [
    "When both sides have a king, an ending of 4 or 5 pieces is drawn after 30 moves each with no capture or crowning, and one of 6 or 7 pieces after 60.",
    "양쪽 모두 킹이 있을 때, 잡거나 킹이 되는 수 없이 말이 모두 4~5개면 30수씩, 6~7개면 60수씩 두면 무승부입니다.",
  ],
];

const moving = (...text: Text[]): Section => ({
  title: ["The game", "목표와 행마"],
  text: [GOAL, ...text],
  example: {},
});

const capturing = (example: Example, ...text: Text[]): Section => ({
  title: ["Capturing", "잡기"],
  text: [JUMP, ...text],
  example,
});

const mostPieces = (example: Example): Section => ({
  title: ["Take the most", "많이 잡는 쪽으로"],
  text: [
    [
      "Of several captures, you must play one that takes the most pieces. Kings and men count alike.",
      "잡는 길이 여럿이면 가장 많이 잡는 길로 가야 합니다. 킹도 말도 똑같이 하나로 셉니다.",
    ],
  ],
  example,
});

const kings = (example: Example, ...text: Text[]): Section => ({
  title: ["Kings", "킹"],
  text,
  example,
});

const draws = (...text: Text[]): Section => ({
  title: ["Draws", "무승부"],
  text: [REPETITION, ...text],
});

const SMALL_CAPTURE = { fen: "W:Wc3,a1,g1:Bd4,d6,b8,h8", show: { from: "c3" } };
const SMALL_CHOICE = { fen: "W:We5,a1:Bd6,f4,f2,h8", show: { from: "e5" } };
const SMALL_KING = { fen: "W:WKa1,g1:Bd4,g5,b8", show: { from: "a1" } };

export const DRAUGHTS: Record<DraughtsVariant, Section[]> = {
  english: [
    moving(DIAGONAL_STEP, [
      "Black moves first. By tradition its men are red.",
      "흑이 먼저 둡니다. 흑의 말은 전통에 따라 빨간색입니다.",
    ]),
    capturing({ fen: "B:W14,23,30,32:B1,3,9", show: { from: "9" } }, [
      "Men capture forward only. Of several captures you may choose any.",
      "말은 앞으로만 잡습니다. 잡는 길이 여럿이면 마음대로 고릅니다.",
    ]),
    kings({ fen: "B:W6,7,14,15,29:BK2", show: { from: "2" } }, [
      "A man that reaches the far row becomes a king, and its move ends there. A king steps and captures backward as well as forward, one square at a time.",
      "맨 끝 줄에 닿은 말은 킹이 되고, 그 수는 거기서 끝납니다. 킹은 앞뒤 어느 쪽으로든 한 칸씩 가고 잡습니다.",
    ]),
    draws([
      "It is also drawn after 40 moves each with no capture and no crowning.",
      "잡거나 킹이 되는 수 없이 40수씩 두어도 무승부입니다.",
    ]),
    {
      title: ["The 3-move ballot", "3수 추첨"],
      text: [
        [
          "In tournaments the first three moves are drawn by lot, and the opening is played twice, with colours swapped. You can choose this for a new game.",
          "대회에서는 처음 세 수를 추첨으로 정하고, 색을 바꿔 두 판을 둡니다. 새 대국 화면에서 고를 수 있습니다.",
        ],
      ],
    },
  ],
  international: [
    moving(DIAGONAL_STEP, WHITE_FIRST),
    capturing({ fen: "W:W32,46,48:B3,5,18,28", show: { from: "32" } }, BACKWARD),
    mostPieces({ fen: "W:W28,46:B5,22,33,44", show: { from: "28" } }),
    kings({ fen: "W:WK46:B1,20,28", show: { from: "46" } }, FLYING_KING),
    draws([
      "It is also drawn after 25 moves each in which only kings move and nothing is captured. Against a lone king, three pieces with a king among them have 16 moves to win, and one or two have 5.",
      "잡는 수 없이 킹만 25수씩 움직여도 무승부입니다. 상대가 킹 하나뿐일 때, 킹을 포함해 셋인 쪽은 16수, 둘 이하인 쪽은 5수 안에 이겨야 합니다.",
    ]),
  ],
  brazilian: [
    moving(DIAGONAL_STEP, WHITE_FIRST),
    capturing(SMALL_CAPTURE, BACKWARD),
    mostPieces(SMALL_CHOICE),
    kings(SMALL_KING, FLYING_KING),
    draws(...SMALL_BOARD_DRAWS),
  ],
  russian: [
    moving(DIAGONAL_STEP, WHITE_FIRST),
    capturing(SMALL_CHOICE, BACKWARD, [
      "Of several captures you may choose any, even the shortest.",
      "잡는 길이 여럿이면 적게 잡는 길을 골라도 됩니다.",
    ]),
    kings(SMALL_KING, FLYING_KING),
    {
      title: ["Crowned on the way", "잡는 도중에 킹 되기"],
      text: [
        [
          "A man that touches the far row during a capture is a king at once, and goes on capturing as one.",
          "잡는 도중에 맨 끝 줄에 닿은 말은 곧바로 킹이 되어, 킹의 행마로 계속 잡습니다.",
        ],
      ],
      example: { fen: "W:Wh6,a1:Bg7,c5,d2,b8", show: { from: "h6" } },
    },
    draws(...SMALL_BOARD_DRAWS),
  ],
  turkish: [
    moving(
      [
        "Every square is used. A man steps one square forward or sideways, never diagonally or back.",
        "모든 칸을 씁니다. 말은 앞이나 옆으로 한 칸씩 가고, 대각선이나 뒤로는 가지 못합니다.",
      ],
      WHITE_FIRST,
    ),
    capturing({ fen: "W:Wd3,a2,h2:Bd4,e5,a7,h7", show: { from: "d3" } }, [
      "Men capture forward and sideways. Each piece is lifted as it is jumped, which may open the way to more.",
      "말은 앞과 옆으로 잡습니다. 잡힌 말은 넘는 즉시 들어내므로, 그 자리로 새 길이 열리기도 합니다.",
    ]),
    mostPieces({ fen: "W:Wd4,a2:Bc4,d5,d7,h7", show: { from: "d4" } }),
    kings({ fen: "W:WKb1,h2:Bb4,e6,h7", show: { from: "b1" } }, [
      "A man that ends its move on the far row becomes a king. A king flies any distance along a row or a column, and captures from afar. It may not turn straight back between two jumps.",
      "맨 끝 줄에서 수를 마친 말은 킹이 됩니다. 킹은 가로세로로 몇 칸이든 가고, 멀리 있는 말도 넘어 잡습니다. 연속으로 잡을 때 온 길로 곧장 되돌아갈 수는 없습니다.",
    ]),
    draws([
      "It is also drawn when each side has one piece left.",
      "양쪽에 말이 하나씩만 남아도 무승부입니다.",
    ]),
  ],
};
