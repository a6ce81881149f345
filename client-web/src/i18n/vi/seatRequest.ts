import type { Messages } from "../en";

export const seatRequest: Messages["seatRequest"] = {
  text: "Có người dùng liên kết mời để xin chỗ của đối thủ.",
  holderOnline: "Đối thủ vẫn đang kết nối, bạn nên hỏi họ trước.",
  holderAway: "Đối thủ đang vắng mặt, có thể họ vừa đổi trình duyệt.",
  approve: "Trao chỗ",
  decline: "Từ chối",
  forHost: (name) => `Có người dùng liên kết mời để xin chỗ của ${name}.`,
  playerOnline: "Người chơi đó vẫn đang kết nối, bạn nên hỏi họ trước.",
  playerAway: "Người chơi đó đang vắng mặt, có thể họ vừa đổi trình duyệt.",
};
