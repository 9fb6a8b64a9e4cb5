import { strings } from "../i18n.ts";

export const t = strings({
  title: ["Your games", "내 기보"],
  open: ["Open a record", "기보 열기"],
  exportAll: ["Export all", "모두 내보내기"],
  export: ["Export", "내보내기"],
  unfinished: ["In progress", "두던 대국"],
  finished: ["Finished", "끝난 대국"],
  studies: ["Analyses", "분석한 기보"],
  collections: ["Collections", "기보 모음"],
  none: ["No games yet", "아직 기보가 없습니다"],
  noneHelp: [
    "Every game that you play is kept here, on this device. To restore a backup, open it as a record.",
    "둔 대국은 모두 이 기기에 저장되어 여기에 나옵니다. 백업은 기보 열기로 복원합니다.",
  ],
  mayBeCleared: [
    "This browser may clear what is saved here. Export all makes a backup, which Open a record restores.",
    "브라우저가 여기 저장된 내용을 지울 수 있습니다. 모두 내보내기로 백업해 두면 기보 열기로 복원할 수 있습니다.",
  ],
  people: ["Between people", "사람끼리"],
  playing: [
    (side: string, level: string) => `You play ${side} against ${level}`,
    (side: string, level: string) => `내 진영: ${side} · 상대: 컴퓨터 ${level}`,
  ],
  won: [
    (side: string, level: string) => `You won as ${side} against ${level}`,
    (side: string, level: string) => `이겼습니다 · 내 진영: ${side} · 상대: 컴퓨터 ${level}`,
  ],
  lost: [
    (side: string, level: string) => `You lost as ${side} against ${level}`,
    (side: string, level: string) => `졌습니다 · 내 진영: ${side} · 상대: 컴퓨터 ${level}`,
  ],
  drew: [
    (side: string, level: string) => `You drew as ${side} against ${level}`,
    (side: string, level: string) => `비겼습니다 · 내 진영: ${side} · 상대: 컴퓨터 ${level}`,
  ],
  gameCount: [
    (count: number) => (count === 1 ? "1 game" : `${count} games`),
    (count: number) => `${count}국`,
  ],
  more: ["Show more", "더 보기"],
  askDelete: ["Delete this game?", "이 기보를 삭제할까요?"],
  askDeleteCollection: ["Delete this collection?", "이 기보 모음을 삭제할까요?"],
  forGood: ["This cannot be undone.", "삭제하면 되돌릴 수 없습니다."],
});
