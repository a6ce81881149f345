import type { Messages } from "../en";

export const position: Messages["position"] = {
  playFromHere: "Chơi từ thế cờ này",
  fromPosition: "Từ một thế cờ",
  start: "Thế cờ ban đầu",
  movesFirst: (side) => `${side} đi trước`,
  keep: "Bắt đầu từ cùng thế cờ",
  kept: (side) => `${side} đi trước. Cỡ bàn được giữ nguyên và không có khai cuộc.`,
  dropped: "Ván cờ bắt đầu trên bàn trống như thường lệ.",
  download: "Tải thế cờ này về",
  image: (format) => `Ảnh ${format}`,
  notDrawn: "Không tạo được ảnh. Hãy kiểm tra kết nối rồi tải lại trang.",
};
