import type { Section } from "./section.ts";

/** Ranks 8 to 4 between two quiet palaces, with Cho to move. */
export function field(ranks: string): string {
  return `3a1a3/4k4/${ranks}/9/4K4/3A1A3 w - - 0 10`;
}

export const JANGGI: Section[] = [
  {
    title: ["The game", "목표"],
    text: [
      [
        "Checkmate the enemy general. Pieces stand on the points where lines cross, and capture by moving onto an enemy piece. Cho (楚) moves first, and Han (漢) second.",
        "상대 궁을 외통으로 몰면 이깁니다. 기물은 선이 만나는 점에 놓고, 상대 기물이 있는 자리로 가면 그 기물을 잡습니다. 초(楚)가 먼저, 한(漢)이 나중에 둡니다.",
      ],
      [
        "Before the game, Han and then Cho choose the order of their horses and elephants. If you do not read the characters, choose pictures in the settings.",
        "대국 전에 한, 초 순서로 마와 상의 자리를 정합니다. 이것을 상차림이라고 합니다. 한자가 낯설면 설정에서 한글이나 그림 기물을 고르세요.",
      ],
    ],
    example: {},
  },
  {
    title: ["General and guards", "궁과 사"],
    text: [
      [
        "They take one step along a drawn line, and never leave the palace: the nine points joined by the cross.",
        "궁성 안에서 선을 따라 한 칸씩 움직이고, 궁성 밖으로는 나가지 못합니다.",
      ],
    ],
    example: { fen: field("9/4p4/9/9/4P4"), show: { from: "e2" } },
  },
  {
    title: ["Chariot", "차"],
    text: [
      [
        "It goes any distance along a straight line, the diagonals of a palace included. It is the strongest piece.",
        "곧은 선을 따라 몇 칸이든 갑니다. 궁성 안의 대각선도 탑니다. 가장 강한 기물입니다.",
      ],
    ],
    example: { fen: field("9/2p1p4/9/2R3P2/4P4"), show: { from: "c5" } },
  },
  {
    title: ["Cannon", "포"],
    text: [
      [
        "It goes like a chariot, but must leap exactly one piece, its screen, both to move and to capture. It never leaps a cannon or captures one.",
        "차처럼 가되, 움직일 때나 잡을 때나 반드시 기물 하나(포다리)를 넘어야 합니다. 포는 포를 넘지도, 잡지도 못합니다.",
      ],
    ],
    example: { fen: field("2n6/4p4/2P6/9/2C1P1c2"), show: { from: "c4" } },
  },
  {
    title: ["Horse", "마"],
    text: [
      [
        "One point straight, then one diagonally outward. A piece on the first point blocks it.",
        "곧게 한 칸, 이어서 대각선으로 한 칸, 날 일(日) 자로 갑니다. 지나는 길목(멱)이 막히면 가지 못합니다.",
      ],
    ],
    example: { fen: field("9/4p4/9/3NP4/9"), show: { from: "d5" } },
  },
  {
    title: ["Elephant", "상"],
    text: [
      [
        "One point straight, then two diagonally outward. A piece on either point along the way blocks it.",
        "곧게 한 칸, 이어서 대각선으로 두 칸, 쓸 용(用) 자로 갑니다. 두 멱 가운데 하나라도 막히면 가지 못합니다.",
      ],
    ],
    example: { fen: field("9/4p4/9/4B4/4P4"), show: { from: "e5" } },
  },
  {
    title: ["Soldier", "졸과 병"],
    text: [
      [
        "One step forward or sideways, never back. In a palace it may also go forward along a diagonal.",
        "앞이나 옆으로 한 칸씩 가고, 뒤로는 가지 못합니다. 궁성 안에서는 대각선을 따라 앞으로도 갑니다.",
      ],
    ],
    example: { fen: field("9/4p4/9/2P6/4P4"), show: { from: "c5" } },
  },
  {
    title: ["Check and checkmate", "장군, 멍군, 외통"],
    text: [
      [
        "An attack on the general is check, “janggun”, and must be parried at once, “meonggun”. If it cannot be, that is checkmate. Try it here.",
        "궁을 잡겠다고 위협하는 수가 장군, 그것을 막거나 피하는 수가 멍군입니다. 멍군할 길이 없으면 외통입니다. 직접 외통을 만들어 보세요.",
      ],
    ],
    example: { fen: "4k4/R8/9/9/9/8R/9/9/3K5/9 w - - 0 30", show: { move: "i5i10" } },
  },
  {
    title: ["Passing and points", "한수쉼과 점수"],
    text: [
      [
        "When not in check, you may pass. Two passes in a row stop the game, and so do repeating a position and a long run with no capture.",
        "장군을 받은 때가 아니면 한 수 쉴 수 있습니다. 양쪽이 연달아 쉬거나, 같은 국면이 되풀이되거나, 오랫동안 잡는 수가 없으면 대국이 끝납니다.",
      ],
      [
        "The side with more points left then wins: chariot 13, cannon 7, horse 5, elephant 3, guard 3, soldier 2, and 1.5 to Han for moving second. The traditional and casual rule books call it a draw.",
        "그때는 남은 기물의 점수로 승부를 가립니다. 차 13, 포 7, 마 5, 상 3, 사 3, 졸·병 2점이고, 후수인 한은 덤 1.5점을 받습니다. 전통식과 친선 규칙에서는 비깁니다.",
      ],
      [
        "Repeating a position by checking on every move loses. Under the modern rule book, so does shuttling one piece to and fro. The board warns you first.",
        "장군만 계속 불러 같은 국면을 되풀이하면 집니다. 현대식에서는 한 기물을 계속 왔다 갔다 하는 반복수도 패배입니다. 그런 수를 두기 전에 미리 알려 드립니다.",
      ],
    ],
  },
  {
    title: ["Bikjang", "빅장"],
    text: [
      [
        "Under the tournament and traditional rule books, when the generals face each other on an open file, the side to move must end that, or pass and so stop the game.",
        "대회식과 전통식에서는 두 궁이 사이에 기물 없이 마주 보면 빅장입니다. 둘 차례인 쪽은 궁을 피하거나 사이를 막아야 하고, 그러지 않고 한 수 쉬면 대국이 끝납니다.",
      ],
    ],
    example: {
      fen: "3a1a3/4k4/9/2p6/9/9/3P5/9/4K4/3A1A3 w - - 0 30",
      rules: { preset: "traditional" },
      show: { move: "d4e4" },
    },
  },
];
