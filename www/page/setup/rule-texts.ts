import { strings } from "../i18n.ts";

export const ruleNames = strings({
  preset: ["Rule book", "대국 규칙"],
  quietRule: ["The 40 moves restart on", "40수 규칙 초기화"],
  bikjang: ["Bikjang", "빅장"],
  countPoints: ["Decide on points", "점수제"],
  repetitions: ["Stop when a position arises", "같은 국면 반복 한도"],
  quietPlies: ["Stop with no capture for", "기물을 잡지 않는 수 한도"],
  shuttling: ["Shuttling loses", "반복수 금지"],
  komi: ["Han's extra points", "덤"],
  maxPlies: ["Longest game", "총 수 제한"],
  bikjangUnder: ["Bikjang only under", "빅장 허용 점수"],
  guardStacking: ["Guards may stack", "사 업기"],
  soldierRetreat: ["Two soldiers may retreat", "쌍졸 후퇴"],
  restack: ["Unstack onto a friend", "풀면서 업기"],
  soldierApproach: ["Soldiers may approach the general", "졸의 궁 접근"],
  teams: ["Teams", "팀전"],
  playOn: ["Play on for places", "순위전"],
});

export const ruleHelp = strings({
  bikjang: [
    "When the generals face each other, break it or pass and end the game.",
    "두 궁이 마주 보면 피하거나, 한 수 쉬어 대국을 끝냅니다.",
  ],
  countPoints: [
    "Otherwise a game that stops without mate is drawn.",
    "끄면 외통 없이 끝난 대국은 무승부입니다.",
  ],
  shuttling: [
    "Moving one piece to and fro, again and again, loses.",
    "한 기물을 계속 왔다 갔다 하면 집니다.",
  ],
  guardStacking: [
    "House rule. A stack with a guard stays in the palace.",
    "선택 규칙. 사가 업힌 기물은 궁성을 나가지 못합니다.",
  ],
  soldierRetreat: [
    "House rule. A stack of two soldiers may step back.",
    "선택 규칙. 졸끼리 업으면 뒤로 한 칸 갈 수 있습니다.",
  ],
  restack: [
    "A piece that leaves a stack may stack again in the same move.",
    "풀려 나온 기물이 그 수에 바로 다른 기물에 업힐 수 있습니다.",
  ],
  soldierApproach: [
    "It is still no check.",
    "졸이 궁 바로 옆까지 갈 수 있습니다. 장군은 되지 않습니다.",
  ],
  teams: ["Opposite players are partners.", "마주 보는 사람끼리 한 팀입니다."],
  playOn: [
    "After the first is home, the rest play on.",
    "1위가 정해진 뒤에도 나머지가 계속 둡니다.",
  ],
});

export const presetNames = strings({
  modern: ["Modern", "현대식"],
  tournament: ["Tournament", "대회식"],
  traditional: ["Traditional", "전통식"],
  casual: ["Casual", "친선"],
});

export const presetHelp = strings({
  modern: [
    "As played online: no bikjang, decided on points, and shuttling loses.",
    "온라인 대국 방식. 빅장 없이 점수제로 두고, 반복수는 금지입니다.",
  ],
  tournament: ["Bikjang, and decided on points.", "빅장이 있고, 점수제로 승부를 가립니다."],
  traditional: ["Bikjang, and no mate means a draw.", "빅장이 있고, 외통이 나지 않으면 비깁니다."],
  casual: ["No bikjang, and no mate means a draw.", "빅장이 없고, 외통이 나지 않으면 비깁니다."],
});

export const valueNames = strings({
  "capture-or-crowning": ["Capture or crowning", "잡거나 킹이 될 때"],
  "capture-or-man-move": ["Capture or man's move", "잡거나 말을 움직일 때"],
  noLimit: ["No limit", "제한 없음"],
  times: [(n: number) => `${n} times`, (n: number) => `${n}회`],
  plies: [(n: number) => `${n / 2} moves each`, (n: number) => `${n}수`],
  points: [(n: number) => `${n} points`, (n: number) => `${n}점`],
  under: [(n: number) => `${n} points`, (n: number) => `${n}점 미만`],
});
