import type { Messages } from "../en";

export const position: Messages["position"] = {
  playFromHere: "여기서부터 두기",
  fromPosition: "국면에서 시작",
  start: "시작 국면",
  movesFirst: (side) => `${side}이 먼저 둡니다`,
  keep: "같은 국면에서 시작",
  kept: (side) => `${side}이 먼저 둡니다. 판 크기는 그대로이고 오프닝은 없습니다.`,
  dropped: "평소처럼 빈 판에서 시작합니다.",
  download: "이 국면 내려받기",
  image: (format) => `${format} 이미지`,
  notDrawn: "이미지를 만들지 못했습니다. 연결을 확인하고 새로고침해 주세요.",
};
