import { strings } from "../../i18n.ts";

export const t = strings({
  title: ["Puzzles", "묘수풀이"],
  back: ["Back to the lessons", "강의 목록으로"],
  loadFailed: ["The puzzles did not load", "문제를 불러오지 못했습니다"],
  mateIn: [
    (side: string, moves: number) =>
      `${side} mates in ${moves === 1 ? "one move" : `${moves} moves`}.`,
    (side: string, moves: number) => `${side} 차례입니다. ${moves}수 만에 외통을 만드세요.`,
  ],
  findWin: [
    (side: string) => `Find the winning line for ${side}.`,
    (side: string) => `${side} 차례입니다. 이기는 수순을 찾으세요.`,
  ],
  difficulty: [
    (level: number) => `Difficulty ${level} of 10, as estimated by the engine`,
    (level: number) => `엔진이 추정한 난이도 ${level}/10`,
  ],
  progress: [
    (solved: number, all: number) => `${solved} of ${all} solved`,
    (solved: number, all: number) => `${all}문제 중 ${solved}문제 해결`,
  ],
  theme: ["Theme", "주제"],
  anyTheme: ["Any", "전체"],
  correct: ["That is the move. Go on.", "맞습니다. 계속 두세요."],
  wrong: ["That is not it. Try another move.", "그 수가 아닙니다. 다른 수를 찾아보세요."],
  solved: ["Solved!", "정답입니다!"],
  helped: [
    "Solved. It will come back for a try without help.",
    "풀었습니다. 도움 없이 풀어 보도록 나중에 다시 나옵니다.",
  ],
  revealed: ["This is the solution.", "정답 수순입니다."],
  hint: ["Hint", "힌트"],
  solution: ["Solution", "정답 보기"],
  again: ["Start again", "처음부터"],
  skip: ["Skip", "건너뛰기"],
  next: ["Next puzzle", "다음 문제"],
  share: ["Share this puzzle", "이 문제 공유"],
  link: ["Link", "링크"],
  script: ["Script snippet", "스크립트 코드"],
  iframe: ["Iframe", "iframe 코드"],
  embedHelp: [
    "Paste a snippet into a web page to embed the puzzle.",
    "아래 코드를 웹 페이지에 붙여 넣으면 이 문제가 들어갑니다.",
  ],
});
