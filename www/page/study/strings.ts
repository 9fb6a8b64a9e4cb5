import { strings } from "../i18n.ts";

export const t = strings({
  title: ["Analysis", "분석"],
  open: ["Open a record", "기보 열기"],
  fresh: ["New analysis", "새 분석"],
  engine: ["Engine", "형세 분석"],
  depth: [(depth: number) => `depth ${depth}`, (depth: number) => `깊이 ${depth}`],
  evaluation: ["Evaluation", "형세"],
  even: ["Even", "호각"],
  winsIn: [
    (side: string, moves: number) => `${side} #${moves}`,
    (side: string, moves: number) => `${side} ${moves}수 승`,
  ],
  empty: [
    "Make a move on the board, or drop or paste a record here.",
    "판에서 수를 두거나, 기보를 끌어다 놓거나 붙여 넣어 보세요.",
  ],
  comment: ["Comment", "해설"],
  commentOn: [(move: string) => `Comment on ${move}`, (move: string) => `${move} 해설`],
  commentAtStart: ["Comment before the first move", "첫 수 전의 해설"],
  mark: ["Mark", "수 평가"],
  noMark: ["None", "없음"],
  done: ["Done", "완료"],
  promote: ["Promote", "본수순"],
  askDelete: ["Delete this move and all that follows?", "이 수와 뒤의 수순을 모두 지울까요?"],
  edit: ["Editor", "판 편집"],
  playHere: ["Play on", "이어 두기"],
  details: ["About this game", "대국 정보"],
  gameOf: [
    (index: number, count: number) => `Game ${index} of ${count}`,
    (index: number, count: number) => `${count}국 중 ${index}번째`,
  ],
  untitled: [(index: number) => `Game ${index}`, (index: number) => `제${index}국`],
  gamesInFile: ["Games in this file", "파일 속 기보"],
  search: ["Search by player, event or date", "대국자, 대회, 날짜로 찾기"],
  more: ["Show more", "더 보기"],
  saveAll: ["Save all", "모두 저장"],
  notFound: [
    "That game is not saved in this browser.",
    "이 브라우저에 저장되어 있지 않은 기보입니다.",
  ],

  copied: [
    "Another tab has changed this game, so your version is saved as a separate analysis.",
    "다른 탭에서 이 기보가 바뀌어, 지금 내용은 별도의 분석으로 저장했습니다.",
  ],
  moreLines: ["More lines, and the reason", "다른 수순과 이유"],
  largeFile: ["Keep this large file?", "큰 파일입니다. 저장해 둘까요?"],
  largeFileHelp: [
    (games: number, mb: number) =>
      `It has ${games} games in ${mb} MB, and takes a few times that in this browser. If you only open it, it is gone after a reload.`,
    (games: number, mb: number) =>
      `${mb}MB에 기보 ${games}개가 들어 있고, 브라우저에서는 그 몇 배를 차지합니다. 열기만 하면 새로 고칠 때 사라집니다.`,
  ],
  keepFile: ["Keep it", "저장하기"],
  onlyOpen: ["Only open it", "열기만 하기"],

  chooseFile: ["Choose a file", "파일 선택"],
  formats: [
    "PDN, GIB, Janggi PGN or Hansu JSON. You can also drop a file on any page.",
    "PDN, GIB, 장기 PGN, 한수 JSON. 어느 화면에서든 파일을 끌어다 놓아도 됩니다.",
  ],
  pasteHere: ["Or paste a record, a FEN or a link", "또는 기보, FEN, 링크 붙여 넣기"],
  detect: ["Work it out", "자동으로 알아내기"],
  readAgain: ["Read it as another game", "다른 종목으로 다시 읽기"],
  read: ["Open", "열기"],
  nothingFound: ["No game was found in it.", "기보를 찾지 못했습니다."],
  tooLarge: ["The file is larger than 64 MB.", "파일이 64MB보다 큽니다."],
  errors: [
    (count: number) => `Could not be read: ${count}`,
    (count: number) => `읽지 못한 기보 ${count}개`,
  ],
  warnings: [
    (count: number) => `Assumed while reading: ${count}`,
    (count: number) => `읽으면서 추정한 곳 ${count}군데`,
  ],
  place: [
    (game: number, line: number, column: number) => `Game ${game}, line ${line}, column ${column}`,
    (game: number, line: number, column: number) => `${game}번째 기보, ${line}행 ${column}열`,
  ],
});
