import type { Messages } from "../en";

export const moves: Messages["moves"] = {
  title: "수순",
  record: "대국 정보와 수순",
  first: "첫 수",
  previous: "이전 수",
  next: "다음 수",
  last: "마지막 수",
  backToLive: "현재 국면으로",
  backToEnd: "마지막 국면으로",
  placed: (side, point) => `${side}, ${point} 착수.`,
  removed: (side, pair) => `${side}, ${pair} 따냄.`,
  passed: (side) => `${side}, 패스.`,
  started: "대국이 시작되었습니다.",
  deadPairs: (pairs) => `따낼 수 있는 쌍: ${pairs}.`,
  chose: (player, side) => `${player}, ${side} 선택.`,
  took: (side) => `${side} 선택`,
  undone: "무른 수순",
  forbiddenPoints: (points) => `금수: ${points}.`,
  points: { wall: "벽", portal: (partner) => `${partner} 자리로 통하는 포털`, forbidden: "흑의 금수" },
};
