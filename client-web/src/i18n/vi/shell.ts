import type { Messages } from "../en";

export const shell: Messages["shell"] = {
  howToPlay: "Cách chơi",
  language: "Ngôn ngữ",
  privacy: "Quyền riêng tư",
  notFoundTitle: "Không tìm thấy trang",
  notFound:
    "Không có gì ở địa chỉ này. Nếu ai đó gửi cho bạn liên kết, hãy kiểm tra xem nó có bị thiếu không.",
  crashTitle: "Đã xảy ra lỗi",
  crash: "Trang này gặp sự cố. Các ván cờ vẫn được lưu: hãy tải lại để tiếp tục.",
  notLoadedTitle: "Không tải được trang này",
  archive: {
    title: "Kho ván cờ",
    tabs: { public: "Ván công khai", mine: "Ván của tôi", position: "Theo thế cờ" },
  },
};
