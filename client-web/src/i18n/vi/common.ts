import type { Messages } from "../en";

export const common: Messages["common"] = {
  close: "Đóng",
  cancel: "Hủy",
  save: "Lưu",
  retry: "Thử lại",
  reload: "Tải lại",
  loading: "Đang tải…",
  home: "Về trang chủ",
  unexpected: "Đã xảy ra lỗi. Hãy tải lại trang rồi thử lại.",
  side: (side) => (side === 0 ? "Đen" : "Trắng"),
  sideOnPaper: (side) => (side === 0 ? "Đen (X)" : "Trắng (O)"),
  omok: "Omok",
  yourName: "Tên của bạn",
  optional: "Không bắt buộc",
};
