import type { Messages } from "../en";

export const settings: Messages["settings"] = {
  title: "설정",
  theme: "화면 모드",
  themes: { system: "자동", light: "밝게", dark: "어둡게" },
  sound: "소리",
  animation: "애니메이션",
  keys: "키보드",
  keyPlay: "고른 자리에 두기 또는 완료",
  keyCursor: "Tab으로 판에 들어간 뒤 자리 고르기",
  keyStep: "수순을 한 수씩 보기",
  keyType: "좌표 입력 (예: h8, 37)",
};
