import type { Messages } from "../en";

export const result: Messages["result"] = {
  won: "Bạn thắng",
  lost: "Bạn thua",
  tie: "Ván cờ hòa",
  aborted: "Ván đã hủy",
  winner: (side) => `${side} thắng`,
  reasons: {
    five: "Năm quân liền hàng",
    resignation: "Do một bên xin thua",
    passes: "Cả hai cùng bỏ lượt",
    full_board: "Bàn cờ đã kín",
    time: "Do một bên hết giờ",
    agreement: "Hai bên đồng ý hòa",
    absence: "Do một bên vắng mặt quá lâu",
    aborted: "Không tính vào tỉ số",
    action_limit: "Đã tới giới hạn số nước",
  },
  review: "Xem lại",
};
