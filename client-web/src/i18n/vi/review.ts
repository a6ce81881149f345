import type { Messages } from "../en";

export const review: Messages["review"] = {
  together: "Cùng xem lại",
  join: "Vào xem lại",
  invites: (player) => `${player} mời bạn cùng xem lại ván cờ.`,
  back: "Về phòng",
  begun: "Ván tiếp theo đã bắt đầu.",
  yourTurn: "Ván tiếp theo đã bắt đầu và đang đến lượt bạn.",
  earlier: "Các ván trước",
};
