import type { Messages } from "../en";

export const settings: Messages["settings"] = {
  title: "설정",
  theme: "화면 모드",
  themes: { system: "자동", light: "밝게", dark: "어둡게" },
  look: "판 꾸미기",
  coordinates: "좌표",
  hostsCoordinates: "이 페이지는 진행자의 좌표 방식을 그대로 씁니다.",
  coordinateKinds: { edge: "가장자리 좌표", spiral: "나선 번호" },
  sound: "소리",
  animation: "애니메이션",
  keys: "키보드",
  keyPlay: "고른 자리에 두기 또는 완료",
  keyCursor: "Tab으로 판에 들어간 뒤 자리 고르기",
  keyStep: "수순을 한 수씩 보기",
  keyType: "좌표 입력 (예: h8, 37)",
  keyOffer: "제안에 답하는 버튼으로 이동",
  keyRead: "화면 낭독기로 판이나 남은 시간 듣기",
  notify: "내 차례가 되면 알림",
  notifyHint: "대국 탭이 가려져 있을 때만 알립니다",
  cannotNotify: {
    insecure:
      "브라우저 알림은 https에서만 되는데 이 사이트는 일반 http입니다. 내 차례는 탭 제목에 계속 표시됩니다.",
    unsupported: "이 브라우저는 웹 페이지의 알림을 띄우지 못합니다. 내 차례는 탭 제목에 계속 표시됩니다.",
    denied: "브라우저가 이 사이트의 알림을 차단했습니다. 사이트 설정에서 허용한 뒤 다시 시도해 주세요.",
    unanswered: "브라우저가 권한을 주지 않았습니다. 다시 시도해서 허용을 눌러 주세요.",
  },
};
