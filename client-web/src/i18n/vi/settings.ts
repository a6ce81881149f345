import type { Messages } from "../en";

export const settings: Messages["settings"] = {
  title: "Cài đặt",
  theme: "Giao diện",
  themes: { system: "Tự động", light: "Sáng", dark: "Tối" },
  sound: "Âm thanh",
  animation: "Hiệu ứng chuyển động",
  keys: "Bàn phím",
  keyPlay: "Đi vào điểm đã chọn, hoặc bấm Xong",
  keyCursor: "Chọn điểm, sau khi nhấn Tab vào bàn cờ",
  keyStep: "Xem lại từng nước",
  keyType: "Gõ tọa độ, ví dụ h8 hoặc 37",
};
