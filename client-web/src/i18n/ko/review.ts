import type { Messages } from "../en";

export const review: Messages["review"] = {
  together: "함께 복기",
  alone: "복기",
  join: "복기 참여",
  invites: (player) => `${player} 님이 함께 복기하자고 합니다.`,
  back: "대국실로",
  begun: "다음 대국이 시작되었습니다.",
  yourTurn: "대국실에서 내 차례입니다.",
  earlier: "지난 대국",
  noneEarlier: "볼 수 있는 대국이 없습니다. 취소된 대국은 남지 않고, 비공개 대국은 대국자만 볼 수 있습니다.",
  older: "더 오래된 대국 보기",
  listMissing: "목록을 불러오지 못했습니다. 연결을 확인하고 새로고침해 주세요.",
};
