import type { Messages } from "../en";

export const overlay: Messages["overlay"] = {
  layout: "화면 비율",
  layouts: { wide: "가로 16:9", tall: "세로 9:16" },
  parts: {
    names: "이름표",
    turn: "누구 차례인지",
    last: "마지막 수",
    tally: "투표 현황",
    qr: "시청자용 QR 코드",
  },
  preview: "예시 대국으로 본 오버레이",
  link: "오버레이 링크",
  howTo: (width, height) =>
    `OBS에서 브라우저 소스를 추가하고 이 링크와 너비 ${width}, 높이 ${height} 값을 넣으세요. 배경은 투명합니다.`,
  roomLook: "링크에는 지금의 테마와 좌표 방식이 담깁니다. 바꾼 뒤에는 다시 복사하세요.",
  liveLook: "오버레이는 진행자의 테마와 좌표 방식, 새 대국을 그대로 따라갑니다.",
  lastMove: "마지막 수",
  vote: "투표하세요",
  wins: (games) => `${games}승`,
  waiting: "대국자를 기다리는 중",
  private: "비공개 방입니다. 링크가 있는 누구나 볼 수 있게 되면 여기에 판이 나타납니다.",
  gone: "이 판은 더 이상 방송 중이 아닙니다.",
};
