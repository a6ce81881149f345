import type { Messages } from "../en";

export const offers: Messages["offers"] = {
  takeback: "Xin đi lại",
  draw: "Xin hòa",
  drawTitle: "Đề nghị hòa?",
  drawText: "Đề nghị có hiệu lực đến nước đi kế tiếp.",
  offerDraw: "Đề nghị hòa",
  open: {
    draw: {
      yours: "Bạn đã đề nghị hòa.",
      theirs: "Đối thủ đề nghị hòa.",
      watched: (side) => `${side} đề nghị hòa.`,
    },
    takeback: {
      yours: "Bạn đã xin đi lại lượt vừa rồi.",
      theirs: "Đối thủ xin đi lại lượt vừa rồi.",
      watched: (side) => `${side} xin đi lại.`,
    },
  },
  lapsed: "Ván cờ đã đi tiếp nên đề nghị hết hiệu lực.",
  takenBack: "Lượt đi đã được rút lại.",
  abort: "Hủy ván",
  abortTitle: "Hủy ván này?",
  abortText: "Không ai thắng và tỉ số giữ nguyên.",
  claimWin: "Nhận thắng",
  claimDraw: "Tính là hòa",
};
