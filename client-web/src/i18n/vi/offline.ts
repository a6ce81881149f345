import type { Messages } from "../en";

export const offline: Messages["offline"] = {
  title: "Bàn cờ caro, cờ vây của bạn",
  lead: "Nghiên cứu một ván cờ, hoặc chơi với người ngồi cạnh. Các ván cờ được lưu trên thiết bị này.",
  boards: "Trên thiết bị này",
  pages: {
    board: { name: "Bàn cờ nghiên cứu", summary: "Đi cả hai bên, thử các biến và nhập nước được xướng." },
    local: { name: "Chơi trên một thiết bị", summary: "Một ván thật cho hai người, có luật và đồng hồ." },
  },
  away: "Không kết nối được với máy chủ. Chơi với bạn, ván trực tiếp và kho ván cờ sẽ trở lại khi có kết nối.",
  needsServer: {
    title: "Trang này cần máy chủ",
    text: "Bạn đang ngoại tuyến, hoặc máy chủ không trả lời. Trang sẽ tự mở khi có kết nối. Các mục sau vẫn dùng được:",
  },
  copy: {
    none: "Chưa lưu để dùng ngoại tuyến. Hãy mở trang chủ hoặc bàn cờ nghiên cứu để lưu.",
    saving: "Đang lưu để dùng ngoại tuyến…",
    ready: "Đã sẵn sàng dùng ngoại tuyến",
    failed: "Không lưu được để dùng ngoại tuyến. Hãy kiểm tra kết nối và quyền lưu dữ liệu của trang này.",
    insecure:
      "Không dùng được ngoại tuyến: trình duyệt chỉ cho phép qua https, còn trang này dùng http thường.",
    unsupported: "Không dùng được ngoại tuyến: trình duyệt này, hoặc chế độ riêng tư của nó, không cho phép.",
  },
  version: "Phiên bản",
  update: {
    offer: "Cập nhật",
    title: "Đã có phiên bản mới",
    text: "Cập nhật sẽ tải lại trang này. Các ván cờ vẫn còn, nhưng đồng hồ đang chạy sẽ không dừng, nên hãy chơi xong ván tính giờ trước.",
    now: "Cập nhật ngay",
    later: "Để sau",
  },
  install: {
    action: "Cài ứng dụng",
    why: "Đưa bàn cờ ra màn hình chính. Không có mạng vẫn mở được.",
    share: "Để cài, chạm Chia sẻ rồi chọn “Thêm vào MH chính”.",
    menu: "Để cài, mở menu của trình duyệt rồi chọn “Thêm vào màn hình chính”.",
    dismiss: "Không hiện lại nữa",
  },
};
