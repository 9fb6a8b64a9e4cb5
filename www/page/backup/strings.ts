import { strings } from "../i18n.ts";

export const t = strings({
  restored: [
    (added: number, known: number) =>
      `The backup is restored. Added: ${added}. Already here: ${known}.`,
    (added: number, known: number) =>
      `백업을 복원했습니다. 추가 ${added}개, 이미 있던 것 ${known}개.`,
  ],
  unreadable: [
    (count: number) => `Could not be read: ${count}.`,
    (count: number) => `읽지 못한 것 ${count}개.`,
  ],
  damaged: [
    "This backup is damaged or cut short. Nothing was changed.",
    "백업 파일이 손상되었거나 중간에 잘렸습니다. 아무것도 바꾸지 않았습니다.",
  ],
  newer: [
    "This backup is from a newer release of Hansu. Update, then open it again.",
    "더 새로운 버전의 한수에서 만든 백업입니다. 업데이트한 뒤 다시 열어 주세요.",
  ],
  leftOut: [
    (count: number) => `Games left out because they could not be read: ${count}.`,
    (count: number) => `읽을 수 없는 기보 ${count}개는 빼고 내보냈습니다.`,
  ],
});
