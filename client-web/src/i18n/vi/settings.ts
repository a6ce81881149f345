import type { Messages } from "../en";

export const settings: Messages["settings"] = {
  title: "Cài đặt",
  theme: "Giao diện trang",
  themes: { system: "Tự động", light: "Sáng", dark: "Tối" },
  look: "Giao diện bàn cờ",
  coordinates: "Tọa độ",
  hostsCoordinates: "Trang này giữ tọa độ của chủ bàn.",
  coordinateKinds: { edge: "Nhãn ở mép", spiral: "Số xoắn ốc" },
  sound: "Âm thanh",
  animation: "Hiệu ứng chuyển động",
  keys: "Bàn phím",
  keyPlay: "Đi vào điểm đã chọn, hoặc bấm Xong",
  keyCursor: "Chọn điểm, sau khi nhấn Tab vào bàn cờ",
  keyStep: "Xem lại từng nước",
  keyType: "Gõ tọa độ, ví dụ h8 hoặc 37",
  keyOffer: "Tới các nút trả lời đề nghị",
  keyRead: "Cho trình đọc màn hình đọc bàn cờ hoặc thời gian",
  notify: "Báo khi đến lượt tôi",
  notifyHint: "Chỉ khi thẻ của ván cờ đang ẩn",
  cannotNotify: {
    insecure:
      "Trình duyệt chỉ cho phép thông báo qua https, còn trang này dùng http thường. Tiêu đề thẻ vẫn báo khi đến lượt bạn.",
    unsupported:
      "Trình duyệt này không hiện được thông báo từ trang web. Tiêu đề thẻ vẫn báo khi đến lượt bạn.",
    denied: "Trình duyệt đang chặn thông báo từ trang này. Hãy cho phép trong cài đặt trang web rồi thử lại.",
    unanswered: "Trình duyệt chưa cấp quyền. Hãy thử lại và chọn Cho phép.",
  },
};
