import { strings } from "../i18n.ts";

export const t = strings({
  start: ["Start the game", "대국 시작"],
  back: ["All games", "종목 목록"],
  fromPosition: ["From your own position.", "직접 만든 국면에서 시작합니다."],
  opponent: ["Opponent", "상대"],
  friend: ["Two people", "둘이서"],
  side: ["Your side", "내 진영"],
  random: ["Either", "무작위"],
  movesFirst: [(side: string) => `${side} moves first.`, (side: string) => `선수: ${side}`],
  level: ["Level", "난이도"],
  players: ["Players", "인원"],
  seats: ["Seats", "자리"],
  person: ["Person", "사람"],
  setupOf: [(side: string) => `${side}'s setup`, (side: string) => `${side} 상차림`],
  setupOrder: [
    "Han sets up first, then Cho. The pictures are as on the board.",
    "한이 먼저, 초가 나중에 차립니다. 그림은 판에 놓이는 모습 그대로입니다.",
  ],
  inner: ["Inner", "안상"],
  outer: ["Outer", "바깥상"],
  left: ["Left", "왼상"],
  right: ["Right", "오른상"],
  clock: ["Clock", "제한 시간"],
  none: ["None", "없음"],
  minutes: [(n: number) => `${n} min each`, (n: number) => `각자 ${n}분`],
  extra: ["Extra time", "추가 시간"],
  increment: [(n: number) => `+${n} s a move`, (n: number) => `한 수마다 +${n}초`],
  byoYomi: [
    (count: number, seconds: number) => `Byo-yomi ${count} × ${seconds} s`,
    (count: number, seconds: number) => `초읽기 ${seconds}초 ${count}회`,
  ],
  opening: ["Opening", "오프닝"],
  freeOpening: ["Free choice", "자유 선택"],
  ballot: ["3-move ballot", "3수 추첨"],
  fullBallot: ["Whole deck", "대회용 추첨"],
  ballotHelp: [
    "The first three moves are drawn by lot. A rematch replays them with colours swapped.",
    "처음 세 수를 추첨으로 정합니다. 재대국에서는 색을 바꿔 같은 수순으로 둡니다.",
  ],
  fullBallotHelp: [
    "As in tournaments, with the eight openings in which a man is already captured.",
    "대회와 같이, 말이 잡히며 시작하는 여덟 가지 오프닝도 추첨에 넣습니다.",
  ],
  moreRules: ["More rule options", "세부 규칙"],
});

export const levelNames = strings({
  0: ["For a first game", "입문: 처음 두는 분께"],
  1: ["A casual player", "초급: 가볍게 즐기는 상대"],
  2: ["A club player", "중급: 빈틈을 놓치지 않는 상대"],
  3: ["A strong player", "고급: 수를 깊이 읽는 상대"],
  4: ["Very strong; level 10 is full strength", "최상급: 10단계는 전력으로 둡니다"],
});
