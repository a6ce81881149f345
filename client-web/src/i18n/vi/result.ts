import type { Messages } from "../en";

export const result: Messages["result"] = {
  won: "Bạn thắng",
  lost: "Bạn thua",
  tie: "Ván cờ hòa",
  aborted: "Ván đã hủy",
  winner: (side) => `${side} thắng`,
  reasons: {
    five: "Năm quân liền hàng",
    resignation: "Do xin thua",
    passes: "Cả hai cùng bỏ lượt",
    full_board: "Bàn cờ đã kín",
    time: "Do một bên hết giờ",
    agreement: "Hai bên đồng ý",
    absence: "Vắng mặt quá lâu",
    aborted: "Một bên hủy, không tính tỉ số",
    no_show: "Một bên không đến, không tính",
    score: "Theo đếm điểm",
    action_limit: "Hết số nước tối đa",
  },
};
