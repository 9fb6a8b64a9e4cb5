import { field } from "./janggi.ts";
import type { Section, Text } from "./section.ts";

const CHARIOT_AND_HORSE = field("9/4p4/9/2(RN)6/4P4");

const COMMON: Section[] = [
  {
    title: ["Stacking", "업기"],
    text: [
      [
        "Eopgi Janggi, by RB System, is Janggi with the piggyback of Yut. Move a piece onto a friendly one, by its usual move, and the two become a stack. All else is as in Janggi.",
        "업기장기는 RB시스템이 장기에 윷놀이의 업기를 더해 만든 게임입니다. 기물을 제 행마대로 자기편 기물 위로 옮기면 둘이 업힙니다. 나머지 규칙은 장기와 같습니다.",
      ],
      [
        "A stack holds two, never three, and which is on top means nothing. Generals and guards do not stack.",
        "둘까지만 업을 수 있고, 위아래 구분은 없습니다. 궁과 사는 업지 못합니다.",
      ],
    ],
    example: { fen: field("9/2N1p4/9/9/2R1P4"), show: { move: "c4c7" } },
  },
  {
    title: ["Moving together", "업고 가기"],
    text: [
      [
        "A stack moves and captures as either of its members. But it is captured as one, and both are lost.",
        "업은 기물은 둘 중 어느 쪽 행마로든 함께 가고 잡습니다. 대신 잡힐 때도 둘이 한꺼번에 잡힙니다.",
      ],
    ],
    example: { fen: CHARIOT_AND_HORSE, show: { from: "c5" } },
  },
  {
    title: ["Unstacking", "풀기"],
    text: [
      [
        "Either member may leave by its own move, to an empty point or to capture, and the other stays. Pick the stack up and choose who goes.",
        "한 기물만 제 행마대로 빈자리로 가거나 상대를 잡으며 떠날 수 있습니다. 다른 하나는 제자리에 남습니다. 업은 기물을 집은 뒤 누가 갈지 고르세요.",
      ],
    ],
    example: { fen: CHARIOT_AND_HORSE, show: { move: "c5d7n" } },
  },
  {
    title: ["Cannons", "포"],
    text: [
      [
        "A stack that holds a cannon counts as one: no cannon leaps it or captures it, and it cannot capture a cannon. Its partner can, by unstacking. Any other stack is a single screen.",
        "포가 업힌 기물은 포로 칩니다. 다른 포가 넘거나 잡지 못하고, 자신도 포를 잡지 못합니다. 짝이 풀려 나가면서 잡는 것은 됩니다. 포가 없는 업은 기물은 포다리 하나로 칩니다.",
      ],
    ],
    example: { fen: field("9/3cp4/9/2(CN)6/4P4"), show: { move: "c5d7n" } },
  },
  {
    title: ["Soldiers", "졸과 병"],
    text: [
      [
        "A soldier that has never moved cannot stack, or be stacked on. The board marks such soldiers.",
        "한 번도 움직이지 않은 졸·병은 업지도 업히지도 못합니다. 그런 졸·병은 판에 따로 표시됩니다.",
      ],
    ],
    example: {
      fen: "3a1a3/4k4/9/p1p1p1p1p/9/9/1PP1PP2P/9/4K4/3A1A3 w CIacegi - 0 10",
      show: { move: "e4f4" },
    },
  },
];

const HOUSE_RULES: Section = {
  title: ["House rules", "선택 규칙"],
  text: [
    [
      "Guards may stack: a stack that holds a guard stays in its palace, though the partner may unstack and leave.",
      "사 업기: 사도 업을 수 있습니다. 사가 업힌 채로는 궁성을 나가지 못하지만, 짝은 풀려서 나갈 수 있습니다.",
    ],
    [
      "Two soldiers may retreat: a stack of two soldiers, or one leaving it, may step back, and may capture so.",
      "쌍졸 후퇴: 졸끼리 업은 기물은 함께, 또는 하나만 풀려서 뒤로 한 칸 갈 수 있고, 그렇게 잡을 수도 있습니다.",
    ],
    [
      "Unstack onto a friend: a piece that leaves a stack may stack again in the same move.",
      "풀면서 업기: 풀려 나온 기물이 그 수에 바로 다른 기물에 업힐 수 있습니다.",
    ],
  ],
};

const version = (number: number, ...text: Text[]): Section => ({
  title: [`In Eopgi ${number}`, `업기장기 ${number}의 규칙`],
  text,
});

export const EOPGI_1: Section[] = [
  ...COMMON,
  version(
    1,
    [
      "You may stack from the first move. Two cannons do not stack.",
      "첫 수부터 업을 수 있습니다. 포끼리는 업지 못합니다.",
    ],
    [
      "A soldier never gives check, and may not move to where it would, unless it rides with a chariot. A general may stand next to an enemy soldier.",
      "졸·병으로는 장군을 부르지 못하고, 장군이 될 자리로 갈 수도 없습니다. 차와 업었을 때만 예외입니다. 궁이 상대 졸·병 옆에 서는 것은 괜찮습니다.",
    ],
  ),
  HOUSE_RULES,
];

export const EOPGI_2: Section[] = [
  ...COMMON,
  version(
    2,
    [
      "Each side may stack from its fourth move on. A pass counts as a move.",
      "각자 넷째 수부터 업을 수 있습니다. 한수쉼도 한 수로 셉니다.",
    ],
    [
      "Two cannons may stack, and soldiers give check as in Janggi.",
      "포끼리도 업을 수 있고, 졸·병도 장기에서처럼 장군을 부릅니다.",
    ],
  ),
  HOUSE_RULES,
];
