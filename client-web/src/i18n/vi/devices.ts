import type { Messages } from "../en";

export const devices: Messages["devices"] = {
  open: "Thiết bị khác",
  title: "Ván của tôi trên thiết bị khác",
  lead: "Mở liên kết riêng trên điện thoại hoặc máy tính khác, từ đó hai nơi sẽ hiện cùng các ván. Giữ lại liên kết, bạn còn lấy lại được các ván nếu dữ liệu trình duyệt này bị xóa.",
  link: "Liên kết riêng đến Ván của tôi",
  warning: "Hãy giữ kín: ai có liên kết này đều có thể xem, công khai và xóa mọi ván của bạn.",
  make: "Tạo liên kết riêng",
  replace: "Thay liên kết mới",
  replaceHint:
    "Liên kết chỉ hiện một lần. Liên kết mới sẽ vô hiệu liên kết cũ, còn các thiết bị đã nối vẫn giữ nguyên.",
  reach: {
    computer: "Liên kết này chỉ mở được trên máy tính này.",
    network: "Liên kết này chỉ mở được trong cùng mạng, ví dụ cùng Wi-Fi.",
  },
  shared: (count) => `${count} trình duyệt đang dùng chung các ván này.`,
  end: "Ngừng dùng chung",
  endTitle: "Ngừng dùng chung các ván?",
  endEffect: "Liên kết sẽ hết hiệu lực. Trình duyệt này giữ mọi ván, các trình duyệt khác không còn ván nào.",
  joinTitle: "Đưa các ván của bạn sang thiết bị này",
  joinLead: "Từ nay trình duyệt này và trình duyệt đã tạo liên kết sẽ hiện cùng các ván.",
  joinOwn: (games) => `Những gì đang có trên trình duyệt này (${games}) sẽ được gộp vào.`,
  joinWarning:
    "Chỉ tiếp tục nếu chính bạn tạo liên kết này. Người tạo liên kết có thể xem và xóa mọi ván của bạn ở đây.",
  join: "Đưa các ván sang đây",
  joined: "Các ván của bạn đã có trên thiết bị này.",
};
