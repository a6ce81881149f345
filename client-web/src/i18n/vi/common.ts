import type { Messages } from "../en";

const SIDES = ["Đen", "Trắng", "Lục", "Tím"] as const;

export const common: Messages["common"] = {
  close: "Đóng",
  cancel: "Hủy",
  save: "Lưu",
  retry: "Thử lại",
  reload: "Tải lại",
  loading: "Đang tải…",
  home: "Về trang chủ",
  unexpected: "Đã xảy ra lỗi. Hãy tải lại trang rồi thử lại.",
  side: (side) => SIDES[side] ?? SIDES[1],
  sideOnPaper: (side) => `${SIDES[side] ?? SIDES[1]} (${"XO△□"[side] ?? "O"})`,
  omok: "Omok",
  yourName: "Tên của bạn",
  optional: "Không bắt buộc",
};
