import type { Lesson } from "../lesson.ts";

export const CHINESE_CHECKERS: Lesson = {
  id: "chinese-checkers-moves",
  variants: ["chinese-checkers"],
  title: ["Steps, hops and ladders", "걷기, 뛰기, 징검다리"],
  summary: ["Cross the star in as few moves as you can.", "되도록 적은 수로 별을 건넙니다."],
  steps: [
    {
      text: [
        "Race your ten marbles to the opposite point of the star. A marble may step to any empty hole beside it. Nothing is ever captured.",
        "내 구슬 열 개를 별의 맞은편 진영으로 먼저 옮기는 경주입니다. 구슬은 이웃한 빈 구멍으로 한 칸 갈 수 있습니다. 잡는 일은 없습니다.",
      ],
      task: ["Step a marble to the ring.", "구슬 하나를 표시된 구멍으로 한 칸 옮기세요."],
      done: [
        "A step gains one row. There is a faster way.",
        "한 칸 걸으면 한 줄 나아갑니다. 더 빠른 방법이 있습니다.",
      ],
      rings: ["105"],
      lines: ["114-105", "113-105"],
    },
    {
      text: [
        "A marble may instead hop over one neighbour, of any colour, into the empty hole straight behind it.",
        "걷는 대신, 색에 상관없이 이웃한 구슬 하나를 넘어 바로 뒤 빈 구멍으로 뛸 수 있습니다.",
      ],
      task: ["Hop to the ring from the second row.", "둘째 줄의 구슬로 표시된 구멍까지 뛰세요."],
      done: [
        "A hop gains two rows, and the marble hopped over stays.",
        "한 번 뛰면 두 줄 나아갑니다. 넘은 구슬은 그대로 남습니다.",
      ],
      rings: ["105"],
      lines: ["116-105", "118-105"],
    },
    {
      text: [
        "Hops can be chained in one move, turning as you go, and you may stop anywhere. Pick a marble up to see every hole that it reaches.",
        "한 수에 방향을 바꿔 가며 몇 번이든 이어 뛰고, 아무 데서나 멈출 수 있습니다. 구슬을 집으면 갈 수 있는 구멍이 모두 보입니다.",
      ],
      task: [
        "Take the ringed marble to the far ring.",
        "표시된 구슬을 멀리 표시된 구멍까지 보내세요.",
      ],
      done: [
        "Eight rows in one move, the last two over your rival's marble.",
        "한 수에 여덟 줄을 갔습니다. 마지막에는 상대 구슬을 넘었습니다.",
      ],
      fen: "A:A81,105,112,113,115-117,119-121:D1-9,61",
      rings: ["119", "51"],
      lines: ["119-51"],
    },
    {
      text: [
        "A line of marbles with single gaps is a ladder. One quiet step that completes it is worth more than a hop now.",
        "한 칸씩 띄어 늘어선 구슬이 징검다리입니다. 당장 한 번 뛰는 것보다 다리를 잇는 한 걸음이 더 값집니다.",
      ],
      task: [
        "Step into the ring to complete the ladder, then climb it.",
        "표시된 구멍으로 한 칸 가서 다리를 이은 다음, 그 다리를 건너세요.",
      ],
      done: [
        "Send your rearmost marbles over it first. One left behind must walk.",
        "맨 뒤의 구슬부터 건너게 하세요. 홀로 뒤처진 구슬은 걸어가야 합니다.",
      ],
      fen: "A:A93,105,112,113,115-117,119-121:D1-9,61",
      rings: ["81"],
      lines: ["93-81 7-15 119-51"],
      isGuided: true,
    },
    {
      text: [
        "Your rival builds ladders too, and is about to hop from the top over your marble. A chain ends where a landing hole is taken.",
        "상대도 다리를 놓습니다. 지금 맨 위에서부터 내 구슬까지 넘어 내려오려 합니다. 내릴 구멍이 막히면 다리는 거기서 끊깁니다.",
      ],
      task: ["Step into the ring to break the ladder.", "표시된 구멍으로 들어가 다리를 끊으세요."],
      done: [
        "You gained a row, and cut that chain in half.",
        "나는 한 줄 나아가고, 상대의 길은 반으로 줄였습니다.",
      ],
      fen: "A:A61,113-121:D1-3,5-7,9,10,17,41",
      rings: ["51"],
      lines: ["61-51"],
    },
    {
      text: [
        "The first to fill the opposite point wins. With more players the rules are the same, and partners win when both are home.",
        "맞은편 진영을 먼저 채우면 이깁니다. 여럿이 둘 때도 규칙은 같고, 팀전에서는 짝과 둘 다 들어가야 이깁니다.",
      ],
      task: ["Bring your last marble home.", "마지막 구슬을 들여보내세요."],
      done: [
        "Fill the deepest holes first, and the last marbles come in easily.",
        "깊은 구멍부터 채워 두면 마지막 구슬이 쉽게 들어갑니다.",
      ],
      fen: "A:A1-9,19:D81,93,105,113,114,116-120",
      lines: ["19-10"],
      claim: "home",
    },
  ],
};
