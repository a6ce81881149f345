import type { Messages } from "../en";

const SIDES = ["흑", "백", "초록", "보라"] as const;

export const common: Messages["common"] = {
  close: "닫기",
  cancel: "취소",
  save: "저장",
  retry: "다시 시도",
  reload: "새로고침",
  loading: "불러오는 중…",
  home: "홈으로 가기",
  unexpected: "문제가 생겼습니다. 새로고침한 뒤 다시 시도해 주세요.",
  side: (side) => SIDES[side] ?? SIDES[1],
  sideOnPaper: (side) => `${SIDES[side] ?? SIDES[1]}(${"XO△□"[side] ?? "O"})`,
  omok: "오목",
  yourName: "내 이름",
  optional: "선택 사항",
};
