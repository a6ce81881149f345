import type { Messages } from "../en";

export const review: Messages["review"] = {
  together: "함께 복기",
  join: "복기 참여",
  invites: (player) => `${player} 님이 함께 복기하자고 합니다.`,
  back: "대국실로",
  begun: "다음 대국이 시작되었습니다.",
  yourTurn: "다음 대국이 시작되었고 내 차례입니다.",
  earlier: "지난 대국",
};
