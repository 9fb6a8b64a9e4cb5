import { lang, strings } from "../i18n.ts";
import type { Text } from "../rules/section.ts";

export function say([en, ko]: Text): string {
  return lang() === "ko" ? ko : en;
}

export const t = strings({
  learn: ["Learn", "배우기"],
  tagline: [
    "Short lessons on a live board, and puzzles at your level.",
    "직접 두어 보는 짧은 강의와 실력에 맞춘 묘수풀이.",
  ],
  lessons: ["Lessons", "강의"],
  strategy: ["Strategy and tactics", "전략과 전술"],
  onEnglishBoard: [
    "Most of these are played as English draughts, where men capture only forward and kings take single steps. The ideas carry over.",
    "대부분 영국식 규칙으로 둡니다. 말은 앞으로만 잡고 킹은 한 칸씩 가지만, 원리는 다른 종목에도 통합니다.",
  ],
  janggiFirst: [
    "New to Janggi? Take its lessons first.",
    "장기가 처음이라면 장기 강의부터 보세요.",
  ],
  steps: [(count: number) => `${count} steps`, (count: number) => `${count}단계`],
  stepOf: [
    (step: number, count: number) => `Step ${step} of ${count}`,
    (step: number, count: number) => `${count}단계 중 ${step}단계`,
  ],
  stepsDone: [
    (done: number, count: number) => `${done} of ${count} steps done`,
    (done: number, count: number) => `${count}단계 중 ${done}단계 마침`,
  ],
  toSkipped: [(step: number) => `Do step ${step}`, (step: number) => `${step}단계 하기`],
  completed: ["Completed", "완료"],
  allLessons: ["Back to the list", "목록으로"],
  hint: ["Hint", "힌트"],
  again: ["Start again", "처음부터"],
  retry: ["Try again", "다시 해 보기"],
  previous: ["Back", "이전"],
  skip: ["Skip", "건너뛰기"],
  next: ["Next", "다음"],
  nextLesson: ["Next lesson", "다음 강의"],
  play: ["Play a game", "대국하기"],
  barred: [
    "A red arrow is a move that the rules forbid.",
    "빨간 화살표는 규칙상 둘 수 없는 수입니다.",
  ],
  right: ["Well done.", "잘했습니다."],
  lessonDone: ["Lesson complete.", "강의를 마쳤습니다."],
  astray: [
    "That is a legal move, but not the one we are after.",
    "둘 수는 있지만 여기서 찾는 수는 아닙니다.",
  ],
  watch: ["Watch what happens…", "어떻게 되는지 보세요…"],
  goOn: ["Good. Go on.", "좋습니다. 계속 두세요."],
  stuck: [
    "The rest are out of reach now. Start again.",
    "남은 기물에는 이제 갈 수 없습니다. 처음부터 다시 해 보세요.",
  ],
  hintIs: [(move: string) => `Hint: ${move}`, (move: string) => `힌트: ${move}`],
  couldBeFewer: [
    (made: number, fewest: number) => `That took ${made} moves, and ${fewest} are enough.`,
    (made: number, fewest: number) => `${made}수가 걸렸지만 ${fewest}수로도 됩니다.`,
  ],

  puzzles: ["Puzzles", "묘수풀이"],
  puzzlesBlurb: [
    "Find the one winning line. They get harder as you solve them.",
    "이기는 단 하나의 수순을 찾으세요. 풀수록 어려워집니다.",
  ],
  solvedCount: [(count: number) => `${count} solved`, (count: number) => `${count}문제 해결`],
});
