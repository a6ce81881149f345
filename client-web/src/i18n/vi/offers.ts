import type { Messages } from "../en";

export const offers: Messages["offers"] = {
  takeback: "Xin đi lại",
  draw: "Xin hòa",
  drawTitle: "Đề nghị hòa?",
  drawText: "Đề nghị có hiệu lực đến nước đi kế tiếp.",
  offerDraw: "Đề nghị hòa",
  open: {
    draw: {
      yours: (move) => `Bạn đã đề nghị hòa ở nước ${move}.`,
      theirs: (move) => `Đối thủ đề nghị hòa ở nước ${move}.`,
      watched: (side, move) => `${side} đề nghị hòa ở nước ${move}.`,
    },
    takeback: {
      start: "đầu ván",
      move: (move) => `nước ${move}`,
      yours: (place) => `Bạn đã xin lùi về ${place}.`,
      theirs: (place) => `Đối thủ xin lùi về ${place}.`,
      theirsWithReply: (place) => `Đối thủ xin lùi về ${place}, rút cả nước của bạn.`,
      watched: (side, place) => `${side} xin lùi về ${place}.`,
    },
  },
  answerKey: "Nhấn O để trả lời.",
  answerKeyInField: "Nhấn Escape rồi O để trả lời.",
  lapsed: "Ván cờ đã đi tiếp nên đề nghị hết hiệu lực.",
  takenBack: "Lượt đi đã được rút lại.",
  abort: "Hủy ván",
  abortTitle: "Hủy ván này?",
  abortText: "Không ai thắng và tỉ số giữ nguyên.",
  claimWin: "Nhận thắng",
  claimDraw: "Tính là hòa",
};
