import type { Lesson } from "../lesson.ts";
import { field } from "./field.ts";

const variants = ["janggi"] as const;

const PIECES: Lesson = {
  id: "janggi-pieces",
  variants,
  title: ["Chariot, horse, elephant, soldier", "차, 마, 상, 졸"],
  summary: ["How four of the pieces move, and what stops them.", "네 기물의 길과 멱을 익힙니다."],
  steps: [
    {
      text: [
        "Pieces stand where the lines cross, and capture by moving onto an enemy. The chariot (車) goes any distance along a straight line. Han will only pass while you practise.",
        "기물은 선이 만나는 점에 서고, 상대 기물이 있는 자리로 가면 그 기물을 잡습니다. 차(車)는 곧은 선을 따라 몇 칸이든 갑니다. 연습하는 동안 한은 쉬기만 합니다.",
      ],
      task: [
        "Capture the three ringed soldiers with the chariot.",
        "차로 표시된 병 셋을 잡으세요.",
      ],
      done: [
        "At 13 points, the chariot is your strongest piece.",
        "차는 13점으로 가장 강한 기물입니다.",
      ],
      fen: field("Rb3 pb7 ph7 ph4"),
      rings: ["b7", "h7", "h4"],
      tour: { from: "b3", fewest: 3 },
    },
    {
      text: [
        "The horse (馬) goes one point straight, then one diagonally outward.",
        "마(馬)는 곧게 한 칸, 이어서 대각선으로 한 칸, 날 일(日) 자로 갑니다.",
      ],
      task: ["Capture the three ringed soldiers with the horse.", "마로 표시된 병 셋을 잡으세요."],
      done: [
        "A horse is worth 5 points. In the open it reaches eight points.",
        "마는 5점입니다. 트인 곳에서는 여덟 군데로 갈 수 있습니다.",
      ],
      fen: field("Nc3 pd5 pf6 pg4"),
      rings: ["d5", "f6", "g4"],
      tour: { from: "c3", fewest: 3 },
    },
    {
      text: [
        "A horse does not jump. Any piece on its first, straight point blocks that way, as your own soldier blocks the red arrow here.",
        "마는 기물을 넘지 못합니다. 곧게 가는 첫 칸, 곧 멱에 어느 편 기물이든 있으면 그쪽으로는 못 갑니다. 여기서는 내 졸이 빨간 화살표 길을 막고 있습니다.",
      ],
      task: ["Capture the piece that the horse can reach.", "마가 잡을 수 있는 기물을 잡으세요."],
      done: [
        "You can stop an enemy horse in the same way: stand right beside it.",
        "상대 마도 똑같이 바로 옆에 붙어 멱을 막을 수 있습니다.",
      ],
      fen: field("Nd4 Pd5 pc6 pf5"),
      barred: [["d4", "c6", "blocked"]],
      lines: ["d4f5"],
    },
    {
      text: [
        "The elephant (象) goes one point straight, then two diagonally outward: across a box of two by three.",
        "상(象)은 곧게 한 칸, 이어서 대각선으로 두 칸, 쓸 용(用) 자로 갑니다.",
      ],
      task: [
        "Capture the three ringed soldiers with the elephant.",
        "상으로 표시된 병 셋을 잡으세요.",
      ],
      done: [
        "It is worth only 3 points, but its long stride is easy to overlook.",
        "상은 3점뿐이지만, 멀리서 들어오는 길은 놓치기 쉽습니다.",
      ],
      fen: field("Bc1 pe4 pg7 pd5"),
      rings: ["e4", "g7", "d5"],
      tour: { from: "c1", fewest: 3 },
    },
    {
      text: [
        "The elephant passes two points on its way, and a piece on either blocks it.",
        "상은 멱이 둘입니다. 지나는 두 점 가운데 하나만 막혀도 가지 못합니다.",
      ],
      task: ["Capture the horse that the elephant can reach.", "상이 잡을 수 있는 마를 잡으세요."],
      done: ["Both points on that way were empty.", "그쪽은 두 멱이 모두 비어 있었습니다."],
      fen: field("Be4 nb6 ng7 pf6"),
      barred: [["e4", "g7", "blocked"]],
      lines: ["e4b6"],
    },
    {
      text: [
        "The soldier (卒, and 兵 for Han) steps one point forward or sideways. It never goes back, so finish each rank before you leave it.",
        "졸(卒)과 병(兵)은 앞이나 옆으로 한 칸씩 갑니다. 뒤로는 못 가니, 지금 줄에서 할 일을 마치고 나아가세요.",
      ],
      task: ["Capture the three ringed soldiers with yours.", "졸로 표시된 병 셋을 잡으세요."],
      done: [
        "A soldier is worth 2 points. Two side by side protect each other.",
        "졸은 2점입니다. 둘을 나란히 붙이면 서로 지켜 줍니다.",
      ],
      fen: field("Pc4 pb4 pc5 pd6"),
      rings: ["b4", "c5", "d6"],
      tour: { from: "c4", fewest: 5 },
    },
  ],
};

const PALACE: Lesson = {
  id: "janggi-palace",
  variants,
  title: ["The cannon and the palace", "포와 궁성"],
  summary: [
    "Screens, guards and the palace's diagonals.",
    "포다리, 궁과 사, 궁성의 대각선을 익힙니다.",
  ],
  steps: [
    {
      text: [
        "The cannon (包) goes along straight lines, but must leap exactly one piece, its screen. Without a screen it cannot move at all.",
        "포(包)는 곧은 선을 따라가되 반드시 기물 하나를 넘어야 합니다. 이 기물이 포다리입니다. 다리가 없으면 한 칸도 못 갑니다.",
      ],
      task: ["Leap your soldier, and land on the ring.", "졸을 넘어 표시된 자리로 가세요."],
      done: [
        "It may stop on any empty point beyond the screen, up to the next piece.",
        "다리를 넘은 뒤에는 다음 기물 앞까지 어느 빈자리에나 설 수 있습니다.",
      ],
      fen: field("Cb3 Pb5 pg7"),
      rings: ["b8"],
      barred: [["b3", "d3", "cannon-needs-screen"]],
      lines: ["b3b8"],
    },
    {
      text: [
        "It captures the first piece beyond the screen. The screen may be yours or your opponent's.",
        "포는 다리 너머의 첫 기물을 잡습니다. 다리는 내 기물이어도, 상대 기물이어도 됩니다.",
      ],
      task: ["Capture the three ringed soldiers with the cannon.", "포로 표시된 병 셋을 잡으세요."],
      done: [
        "A cannon is worth 7 points. It weakens as screens leave the board.",
        "포는 7점입니다. 다리가 될 기물이 줄수록 힘이 빠집니다.",
      ],
      fen: field("Cb3 Pb5 Pg5 pb7 nd7 pg7 pg4"),
      rings: ["b7", "g7", "g4"],
      tour: { from: "b3", fewest: 3 },
    },
    {
      text: [
        "Cannons leave each other alone: a cannon neither leaps a cannon nor captures one.",
        "포끼리는 서로 건드리지 못합니다. 포는 포를 넘지도, 잡지도 못합니다.",
      ],
      task: ["Find the cannon's only capture.", "포가 잡을 수 있는 단 하나의 기물을 잡으세요."],
      done: [
        "So your own cannon makes a perfect shield against an enemy cannon.",
        "그래서 상대 포는 내 포로 막는 것이 가장 든든합니다.",
      ],
      fen: field("Cc5 Pc6 cc8 ce5 rg5 Pb5 na5"),
      barred: [
        ["c5", "c8", "cannon-takes-cannon"],
        ["c5", "g5", "cannon-over-cannon"],
      ],
      lines: ["c5a5"],
    },
    {
      text: [
        "The box with the cross is the palace. The general (楚, 漢) and the two guards (士) step one point along its lines, the diagonals too, and never leave it.",
        "대각선이 그어진 네모가 궁성입니다. 궁(楚, 漢)과 사(士)는 궁성의 선을 따라 한 칸씩 가고, 밖으로는 나가지 못합니다.",
      ],
      task: ["Capture the intruder with a guard.", "들어온 마를 사로 잡으세요."],
      done: [
        "A guard is worth 3 points, and is the general's last defence.",
        "사는 3점이고, 궁을 지키는 마지막 방패입니다.",
      ],
      fen: field("Ke1 Ad1 Af1 ne2"),
      barred: [["d1", "c1", "outside-palace"]],
      lines: ["d1e2", "f1e2"],
    },
    {
      text: [
        "Inside either palace, chariots and cannons use the diagonals too, and soldiers use them going forward.",
        "궁성 안에서는 차와 포도 대각선을 탑니다. 졸도 앞으로 가는 대각선은 탈 수 있습니다.",
      ],
      task: ["Capture the horse with your chariot.", "차로 마를 잡으세요."],
      done: [
        "A chariot on a corner of the palace attacks along three lines.",
        "궁성 귀에 들어간 차는 가로, 세로, 대각선을 한꺼번에 노립니다.",
      ],
      fen: field("Rd8 ke10 nf10 Nh9"),
      lines: ["d8f10"],
    },
  ],
};

const WINNING: Lesson = {
  id: "janggi-winning",
  variants,
  title: ["Check, mate and points", "장군, 외통, 점수"],
  summary: ["The two ways to win a game.", "장기를 이기는 두 가지 길을 배웁니다."],
  steps: [
    {
      text: [
        "A move that attacks the general is check: “janggun!” The other side must answer it at once.",
        "궁을 잡겠다고 위협하는 수가 장군입니다. 장군을 받은 쪽은 곧바로 막아야 합니다.",
      ],
      task: ["Give check with the chariot.", "차로 장군을 부르세요."],
      done: [
        "The general stepped out of the line. That answer is called “meonggun”.",
        "궁이 자리를 피했습니다. 장군을 막는 이 수가 멍군입니다.",
      ],
      fen: field("Ra5 pe7"),
      lines: ["a5a9 e9e10"],
      claim: "check",
    },
    {
      text: [
        "Now you are in check. You may move the general, block the line or capture the attacker.",
        "이번에는 내가 장군을 받았습니다. 궁을 피하거나, 길을 막거나, 장군을 부른 기물을 잡으면 됩니다.",
      ],
      task: ["Find the best of those answers.", "그중 가장 좋은 멍군을 찾으세요."],
      done: [
        "Before you run from a check, see whether you can capture.",
        "궁을 피하기 전에 잡을 수 있는지부터 살피세요.",
      ],
      fen: field("Nd4 Pb4 re6 ph7"),
      lines: ["d4e6"],
      claim: "best",
    },
    {
      text: [
        "A cannon that faces the general is harmless until exactly one piece stands between them.",
        "궁과 마주 선 포는 그 사이에 기물이 딱 하나 놓이는 순간 장군이 됩니다.",
      ],
      task: ["Give check by moving the horse.", "마를 움직여 장군을 부르세요."],
      done: [
        "The horse became the screen. A second piece in between would parry this check.",
        "마가 포다리가 되었습니다. 사이에 기물이 하나 더 들어오면 이 장군은 막힙니다.",
      ],
      fen: field("Ce3 Nc4 pb7"),
      lines: ["c4e5"],
      claim: "check",
    },
    {
      text: [
        "A check that has no answer is checkmate, and wins. One chariot already keeps the general from coming forward.",
        "멍군할 길이 없는 장군이 외통이고, 외통이면 이깁니다. 차 하나가 이미 궁이 내려올 길을 막고 있습니다.",
      ],
      task: ["Checkmate in one move.", "한 수로 외통을 만드세요."],
      done: [
        "One chariot takes the escape away, and the other gives check.",
        "한 차는 도망갈 길을 막고, 다른 차가 장군을 불렀습니다.",
      ],
      fen: field("Kd2 Ra9 Ri5 ke10 pe7"),
      lines: ["i5i10"],
      claim: "checkmate",
    },
    {
      text: [
        "You may pass when not in check. Two passes in a row stop the game, and under the usual rules the side with more points left wins. Han gets 1.5 extra for moving second.",
        "장군을 받은 때가 아니면 한 수 쉴 수 있습니다. 양쪽이 연달아 쉬면 대국이 끝나고, 기본 규칙에서는 남은 기물의 점수가 많은 쪽이 이깁니다. 후수인 한은 덤 1.5점을 받습니다.",
      ],
      task: [
        "Han passes, but you lead. Pick your general up and pass too.",
        "한이 쉬었지만 점수는 내가 앞섭니다. 궁을 집고 한수쉼을 누르세요.",
      ],
      done: [
        "You win by 13 points to 12.5. Always count before you pass.",
        "13 대 12.5로 점수승입니다. 쉬기 전에는 꼭 점수를 세어 보세요.",
      ],
      fen: field("Nc3 Pg5 bc7 pg7", "b"),
      side: "cho",
      lines: ["pass pass"],
      claim: "passes",
    },
  ],
};

export const JANGGI = [PIECES, PALACE, WINNING];
