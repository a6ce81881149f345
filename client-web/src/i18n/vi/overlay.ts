import type { Messages } from "../en";

export const overlay: Messages["overlay"] = {
  layout: "Khung hình",
  layouts: { wide: "Ngang 16:9", tall: "Dọc 9:16" },
  parts: {
    names: "Thẻ tên",
    turn: "Đến lượt ai",
    last: "Nước vừa đi",
    tally: "Kết quả bình chọn",
    qr: "Mã QR cho người xem",
  },
  preview: "Lớp phủ với một ván mẫu",
  link: "Liên kết lớp phủ",
  howTo: (width, height) =>
    `Trong OBS, thêm nguồn Trình duyệt với liên kết này, rộng ${width} và cao ${height}. Nền trong suốt.`,
  roomLook: "Liên kết giữ giao diện và tọa độ hiện tại của bạn. Nếu đổi chúng, hãy sao chép lại.",
  liveLook: "Lớp phủ đi theo giao diện, tọa độ và từng ván mới của chủ bàn.",
  lastMove: "Nước vừa đi",
  vote: "Hãy bình chọn",
  wins: (games) => `Thắng ${games}`,
  waiting: "Đang chờ người chơi",
  private: "Phòng này đang riêng tư. Bàn cờ sẽ hiện ở đây khi ai có liên kết cũng xem được.",
  gone: "Bàn cờ này không còn phát trực tiếp.",
};
