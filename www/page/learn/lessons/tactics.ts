import type { Lesson } from "../lesson.ts";
import { theme } from "./theme.ts";

const SHOT = theme(
  "shot",
  ["Give one, take two", "하나 주고 둘 잡기"],
  ["Use the forced capture to set up your own.", "반드시 잡아야 하는 규칙을 이용합니다."],
  {
    text: [
      "Your opponent must capture, so you can put an enemy man where you want it by offering one of yours. That is a shot.",
      "상대는 반드시 잡아야 하므로, 내 말 하나를 내주면 상대 말을 원하는 자리로 끌어올 수 있습니다. 이것이 희생타입니다.",
    ],
    task: [
      "Give a man to pull Black to the ring, then take two.",
      "하나를 내주어 흑을 표시된 칸으로 끌어온 뒤 둘을 잡으세요.",
    ],
    done: [
      "The man that captured became the first step of your double jump.",
      "내 말을 잡은 흑이 연속 잡기의 첫 디딤돌이 되었습니다.",
    ],
    fen: "W:W21,25,29,30:B10,12,13,15",
    rings: ["22"],
    lines: ["21-17 13x22 25x11"],
    claim: "best",
  },
  {
    text: [
      "A shot can also pull a man out of the way. Without the ringed man, you could jump twice.",
      "희생타로 방해되는 말을 치울 수도 있습니다. 표시된 말만 없으면 두 번 뛸 수 있습니다.",
    ],
    task: ["Make it move, then take two.", "그 말을 끌어낸 뒤 둘을 잡으세요."],
    done: [
      "Two men and a king for one man. Imagine the jump first, then look for the gift.",
      "하나를 주고 둘을 잡으며 킹까지 되었습니다. 잡는 길을 먼저 그려 보고 내줄 말을 찾으세요.",
    ],
    fen: "W:W18,20,25,29:B8,11,12,16",
    rings: ["11"],
    lines: ["18-15 11x18 20x4"],
    claim: "best",
  },
  {
    text: [
      "While your opponent is busy capturing, you get a move for free. Use it to stand where you will jump from.",
      "상대가 잡느라 한 수를 쓰는 동안 나는 한 수를 법니다. 그 수로 뛸 자리에 미리 가 두세요.",
    ],
    task: ["Find the move that gives one and takes two.", "하나를 주고 둘을 잡는 수를 찾으세요."],
    done: [
      "The man that you moved opened the gift, and made the jump.",
      "한 수로 미끼를 열어 주면서 뛸 자리까지 잡았습니다.",
    ],
    fen: "W:W22,23,24,28:B6,13,15,17",
    lines: ["23-19 17x26 19x1"],
    claim: "best",
  },
  {
    text: [
      "Shots work in every kind of draughts. This is the international board.",
      "희생타는 어느 종목에서나 통합니다. 이번에는 국제식 판입니다.",
    ],
    task: ["Give one, and take two.", "하나를 주고 둘을 잡으세요."],
    done: [
      "Before every move, check each gift: yours, and your opponent's.",
      "두기 전에 내가 내줄 수 있는 말과 상대가 내줄 수 있는 말을 모두 살펴보세요.",
    ],
    variant: "international",
    fen: "W:W28,33,34,38,39,43:B8,12,13,17,19,24",
    lines: ["28-23 19x28 33x11"],
    claim: "best",
  },
);

const ZUGZWANG = theme(
  "zugzwang",
  ["Leave only bad moves", "둘수록 손해인 자리"],
  ["Nobody may pass, so having to move can lose.", "쉴 수 없으니 둘 차례가 독이 되기도 합니다."],
  {
    text: [
      "There is no passing in draughts. If every move loses, your opponent must still play one. That is zugzwang.",
      "체커에는 한수쉼이 없습니다. 어느 수를 두어도 손해여도 두어야 합니다. 이런 처지를 추크츠방이라고 합니다.",
    ],
    task: [
      "Stand where you watch both of Black's squares.",
      "흑의 두 앞길을 모두 지키는 자리에 서세요.",
    ],
    done: [
      "Face to face with one row between, whoever must move loses.",
      "한 줄을 사이에 두고 마주 서면 둘 차례인 쪽이 집니다.",
    ],
    fen: "W:W26:B14",
    lines: ["26-22 14-17 22x13"],
    claim: "wins",
  },
  {
    text: [
      "It works from afar too. Step onto the same column as the enemy man, and keep facing it as it comes.",
      "멀리서도 통합니다. 상대 말과 같은 세로줄에 서고, 다가오는 대로 계속 마주 보세요.",
    ],
    task: ["Take the same column, and win.", "같은 세로줄을 잡아 이기세요."],
    done: [
      "This is called having the opposition, or “the move”.",
      "이렇게 마주 서서 상대에게 차례를 넘기는 것을 오포지션이라고 합니다.",
    ],
    fen: "W:W31:B10",
    lines: ["31-26 10-14 26-22 14-17 22x13"],
    claim: "wins",
  },
  {
    text: [
      "With more men, list your opponent's safe moves, and take the last one away. Two black men are held already.",
      "말이 많을 때는 상대의 안전한 수를 하나씩 세어 보고 마지막 하나를 없애세요. 흑 둘은 이미 묶여 있습니다.",
    ],
    task: [
      "Leave Black no safe move, and capture all three.",
      "흑의 안전한 수를 없애고 셋을 모두 잡으세요.",
    ],
    done: [
      "You threatened nothing. Black lost only because it had to move.",
      "아무것도 노리지 않았는데, 흑은 두어야 한다는 이유만으로 졌습니다.",
    ],
    fen: "W:W18,21,23:B10,12,13",
    lines: ["23-19 10-15 18x11 12-16 19x12 13-17 21x14"],
    claim: "wins",
  },
);

const TRAP = theme(
  "trap",
  ["Trap a piece at the side", "가장자리에 가두기"],
  ["How endings with kings are won.", "킹 끝내기를 이기는 법입니다."],
  {
    text: [
      "A king on the side has two squares to go to. One piece, two columns away, watches both.",
      "가장자리의 킹은 갈 칸이 둘뿐입니다. 두 줄 옆에 선 말 하나가 그 둘을 모두 지킵니다.",
    ],
    task: ["Shut the king in, and capture it.", "킹을 가두고 잡으세요."],
    done: ["Either way out led into your jump.", "어느 쪽으로 나와도 잡히는 자리였습니다."],
    fen: "W:WK15:BK12",
    lines: ["15-11 12-8 11x4"],
    claim: "wins",
  },
  {
    text: [
      "The corner with one dark square is a trap as well. Keep the king from the open board, and it must go to the side.",
      "어두운 칸이 하나뿐인 구석도 함정입니다. 넓은 쪽으로 나오는 길을 막으면 킹은 가장자리로 갈 수밖에 없습니다.",
    ],
    task: ["Approach, and win the king in four moves.", "다가가서 네 수 안에 킹을 잡으세요."],
    done: [
      "A lone king should run for a corner with two dark squares instead.",
      "홀로 남은 킹은 어두운 칸이 둘인 구석으로 달아나야 합니다.",
    ],
    fen: "W:WK14:BK4",
    lines: [
      "14-18 4-8 18-15 8-3 15-11 3-7 11x2",
      "14-10 4-8 10-15 8-3 15-11 3-7 11x2",
      "14-10 4-8 10-7 8-3 7-11 3-7 11x2",
    ],
    claim: "wins",
  },
  {
    text: [
      "In that double corner a king shuttles safely against one king. Two kings win: one goes in to push it out, and the other traps it at the side.",
      "그 겹구석에서는 두 칸을 오가며 킹 하나를 버틸 수 있습니다. 킹이 둘이면 이깁니다. 하나가 들어가 밀어내고, 다른 하나가 가장자리에 가둡니다.",
    ],
    task: ["Follow the arrows to learn the method.", "화살표를 따라 두며 수순을 익히세요."],
    done: [
      "Enter the corner, push the king out, and shut it in. Many games end this way.",
      "구석에 들어가고, 밀어내고, 가둡니다. 많은 대국이 이렇게 끝납니다.",
    ],
    fen: "W:WK6,K10:BK5",
    lines: ["6-1 5-9 1-5 9-13 10-15 13-17 15-18 17-13 18-22 13-9 5x14"],
    isGuided: true,
    claim: "wins",
  },
);

export const TACTICS: Lesson[] = [SHOT, ZUGZWANG, TRAP].map((lesson) => ({
  ...lesson,
  playsOutStrayMoves: true,
}));
