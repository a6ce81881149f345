import type { Messages } from "../en";

export const result: Messages["result"] = {
  won: "이겼습니다",
  lost: "졌습니다",
  tie: "무승부",
  winner: (side) => `${side} 승`,
  reasons: {
    five: "오목 완성",
    resignation: "기권",
    passes: "양쪽 모두 패스",
    full_board: "판이 가득 참",
    action_limit: "최대 수순에 도달",
  },
  review: "복기",
};
