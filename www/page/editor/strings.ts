import { strings } from "../i18n.ts";

export const t = strings({
  tools: ["Pieces and tools", "기물과 도구"],
  move: ["Move", "옮기기"],
  erase: ["Erase", "지우기"],
  unmoved: ["Unmoved soldier", "안 움직인 졸"],
  stack: ["Put on top, as a stack", "놓인 기물에 업기"],
  turn: ["To move", "둘 차례"],
  reset: ["Start position", "처음 배치로"],
  undo: ["Undo", "되돌리기"],
  redo: ["Redo", "다시 하기"],
  askReseat: [
    "Replace your position with the start for that many players?",
    "지금 국면을 그 인원의 처음 배치로 바꿀까요?",
  ],
  clear: ["Clear the board", "판 비우기"],
  picture: ["Save a picture", "그림으로 저장"],
  possible: ["This position can be played.", "둘 수 있는 국면입니다."],
  play: ["Play from here", "여기서 대국"],
});
