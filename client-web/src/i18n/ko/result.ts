import type { Messages } from "../en";

export const result: Messages["result"] = {
  won: "이겼습니다",
  lost: "졌습니다",
  tie: "무승부",
  aborted: "대국 취소",
  winner: (side) => `${side} 승`,
  reasons: {
    five: "오목 완성",
    resignation: "기권",
    passes: "양쪽 모두 패스",
    full_board: "판이 가득 참",
    time: "시간 초과",
    agreement: "합의 무승부",
    absence: "장시간 자리 비움",
    aborted: "한쪽이 취소, 전적 제외",
    no_show: "한쪽이 오지 않음, 전적 제외",
    score: "계가",
    action_limit: "최대 수순에 도달",
  },
};
