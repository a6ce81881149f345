import type { Messages } from "../en";

export const studio: Messages["studio"] = {
  title: "연구판",
  keys: {
    number: "번호로 두기",
    point: "좌표로 두기",
    takeBack: "무르기",
    step: "뒤로, 앞으로",
    all: "모든 단축키",
  },
  export: "이 대국 내보내기",
  nameOf: (side) => `${side}의 이름`,
  local: "한 기기에서 대국하기",
  look: "모양",
  games: { name: "대국 목록", hint: "이 브라우저에 저장된 대국" },
  coordinates: { name: "나선 번호", hint: "나선 번호와 가장자리 좌표 전환" },
  boardOnly: { name: "판만 보기", hint: "판만 표시" },
  setUp: { name: "판 설정", hint: "벽, 포털, 토러스 설정", done: "대국으로 돌아가기" },
  newGame: {
    name: "새 대국",
    title: "새 대국",
    rules: "규칙",
    copy: "벽과 포털 복사",
    swap: "두 대국자의 색 바꾸기",
    start: "대국 시작",
    kept: "지금 판의 대국은 대국 목록에 남습니다.",
  },
  cost: {
    title: "이미 둔 수와 충돌합니다",
    why: (cause) => ` 수는 둘 수 없게 됩니다: ${cause}.`,
    mainLine: "주 수순",
    branch: "변화도",
    more: (count) => `그 밖에 잘리는 변화도: ${count}개`,
    stones: (points) => `미리 놓은 돌이 사라집니다: ${points}.`,
    choice:
      "사본에서는 이 수들이 빠지고, 이 대국은 대국 목록에 그대로 남습니다. 여기서 지우면 판 설정을 마치기 전까지 되돌리기로 복구할 수 있습니다.",
    copy: "사본에서 바꾸기",
    remove: (moves) => `${moves} 지우기`,
    removeStones: "돌 지우기",
  },
  news: {
    missing: "이 브라우저에 저장되지 않은 대국입니다. 저장된 대국은 만들거나 가져온 곳에서만 열립니다.",
    unreadable: "그 대국을 읽을 수 없습니다. 더 새로운 Tengen에서 만든 것일 수 있으며, 그대로 두었습니다.",
    parted:
      "이 대국이 다른 곳에서도 바뀌었습니다. 두 버전 모두 대국 목록에 있으며, 이 탭은 자기 버전으로 계속합니다.",
  },
};
