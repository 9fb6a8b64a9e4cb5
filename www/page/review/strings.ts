import { strings } from "../i18n.ts";

export const t = strings({
  title: ["Review", "복기"],
  nothing: ["This game has no moves to review.", "복기할 수가 없는 대국입니다."],
  judging: [
    (done: number, all: number) => `Judging the moves: ${done} of ${all}`,
    (done: number, all: number) => `수를 살피는 중 ${done}/${all}`,
  ],
  stop: ["Stop", "멈추기"],
  goOn: ["Go on", "계속하기"],
  graph: [
    (side: string) => `${side}'s chances, move by move`,
    (side: string) => `수마다 본 ${side}의 형세`,
  ],
  accuracy: ["Accuracy", "정확도"],
  turningPoints: ["Turning points", "승부처"],
  noMistakes: [
    "The engine found no mistake in this game.",
    "엔진이 이 대국에서 실수를 찾지 못했습니다.",
  ],
  notJudged: ["This move has not been judged yet.", "아직 살피지 않은 수입니다."],
  end: ["The last position", "마지막 국면"],
  forced: ["Only move", "외길"],
  played: ["Played", "둔 수"],
  better: ["Better", "더 좋은 수"],
  tryAgain: ["Try again", "다시 두어 보기"],
  tryAgainAt: [(move: string) => `Try again: ${move}`, (move: string) => `다시 두어 보기: ${move}`],
  findBetter: [
    (side: string, move: string) => `${side} played ${move}. Find a better move.`,
    (side: string, move: string) => `실전에서 ${side}의 수는 ${move}. 더 좋은 수를 찾아보세요.`,
  ],
  checking: ["Checking your move…", "둔 수를 살피는 중입니다…"],
  expected: [
    (line: string) => `The engine expects ${line}`,
    (line: string) => `예상 수순: ${line}`,
  ],
  sameMove: ["That is the move from the game.", "실전과 같은 수입니다."],
  solution: ["Solution", "정답 보기"],
  again: ["Take back", "무르기"],
  back: ["Back to the review", "복기로 돌아가기"],
  nextMistake: ["Next mistake", "다음 실수"],
});

export const grades = strings({
  best: ["Best move", "최선의 수"],
  good: ["Good move", "좋은 수"],
  inaccuracy: ["Inaccuracy", "아쉬운 수"],
  mistake: ["Mistake", "실수"],
  blunder: ["Blunder", "큰 실수"],
});
