import type { Messages } from "../en";

export const result: Messages["result"] = {
  won: "Bạn thắng",
  lost: "Bạn thua",
  tie: "Ván cờ hòa",
  winner: (side) => `${side} thắng`,
  reasons: {
    five: "Năm quân liền hàng",
    resignation: "Do một bên xin thua",
    passes: "Cả hai cùng bỏ lượt",
    full_board: "Bàn cờ đã kín",
    action_limit: "Đã tới giới hạn số nước",
  },
  review: "Xem lại",
};
