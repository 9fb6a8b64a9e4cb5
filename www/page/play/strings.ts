import { particle, strings } from "../i18n.ts";

export const t = strings({
  undo: ["Take back", "무르기"],
  hint: ["Hint", "힌트"],
  draw: ["Draw", "무승부"],
  resign: ["Resign", "기권"],
  rematch: ["Rematch", "재대국"],
  playOn: ["Play on for places", "순위전 계속하기"],
  mute: ["Mute the sounds", "소리 끄기"],
  unmute: ["Turn the sounds on", "소리 켜기"],
  retry: ["Try again", "다시 시도"],

  yourMove: ["Your move", "둘 차례입니다"],
  thinking: ["The computer is thinking…", "컴퓨터가 생각 중입니다…"],
  browsing: ["You are looking at an earlier position.", "지난 국면을 보고 있습니다."],
  backToGame: ["Back to the game", "대국으로"],
  lookingForHint: ["Looking for a good move…", "좋은 수를 찾는 중입니다…"],
  hintIs: [(move: string) => `Hint: ${move}`, (move: string) => `추천수: ${move}`],
  blunder: ["That looks like a blunder.", "큰 실수 같습니다."],
  keepMove: ["Keep the move", "그대로 두기"],
  passed: [(side: string) => `${side} passed.`, (side: string) => `${side} 한수쉼.`],
  noMoves: ["The moves will be listed here.", "둔 수가 여기에 기록됩니다."],
  check: ["Check!", "장군!"],
  answer: ["Parried!", "멍군!"],
  mate: ["Checkmate!", "외통!"],
  points: [(points: number) => `${points} points`, (points: number) => `${points}점`],
  taken: ["Captured", "잡은 기물"],
  team: [(team: number) => `Team ${team}`, (team: number) => `${team}팀`],
  home: ["Home", "도착"],
  time: ["Time left", "남은 시간"],
  periods: [(count: number) => `${count} × byo-yomi`, (count: number) => `초읽기 ${count}회`],
  youWon: ["You won", "이겼습니다"],
  youLost: ["You lost", "졌습니다"],
  place: [(place: number) => `${place}.`, (place: number) => `${place}위`],
  copied: [
    "Another tab has moved on in this game, so this one is saved as a separate game.",
    "다른 탭에서 이 대국이 진행되어, 지금 대국은 따로 저장했습니다.",
  ],
  unreadable: [
    "The saved game could not be opened, so this is a new one.",
    "저장된 대국을 열 수 없어 새 대국을 시작했습니다.",
  ],

  askResign: [
    (side: string) => `Resign as ${side}?`,
    (side: string) => `${side} 쪽에서 기권할까요?`,
  ],
  offersDraw: [
    (side: string) => `${side} offers a draw`,
    (side: string) => `${particle(side, "이", "가")} 무승부를 제안했습니다`,
  ],
  accept: ["Accept", "수락"],
  decline: ["Decline", "거절"],
  considering: ["The computer considers your offer…", "컴퓨터가 제안을 검토하고 있습니다…"],
  declinedAhead: [
    "The computer declines: it likes its position.",
    "컴퓨터가 형세가 좋다고 보고 무승부를 거절했습니다.",
  ],
  declinedEarly: [
    "The computer declines: there is much left to play.",
    "컴퓨터가 아직 이르다며 무승부를 거절했습니다.",
  ],
  passMayLose: ["Passing may lose the game", "한 수 쉬면 질 수 있습니다"],
  ifBothPass: [
    (ending: string) => `If your opponent passes too, the game ends: ${ending}.`,
    (ending: string) => `상대도 쉬면 대국이 끝납니다: ${ending}.`,
  ],
  resignEndsForAll: [
    "This ends the game for every player.",
    "기권하면 모든 참가자의 대국이 끝납니다.",
  ],
  gone: ["This game is not here", "저장되어 있지 않은 대국입니다"],
  goneHelp: [
    "It was deleted, played in another browser, or left before its first move.",
    "삭제되었거나, 다른 브라우저에서 두었거나, 첫 수를 두기 전에 그만둔 대국입니다.",
  ],
  passEnds: ["Passing ends the game", "한 수 쉬면 대국이 끝납니다"],
});
