import type { Messages } from "../en";

export const limits: Messages["limits"] = {
  reached: {
    requests: (most) => `Mạng của bạn đã chạm giới hạn ${most} yêu cầu liên tiếp của máy chủ này.`,
    new_rooms: (most) => `Mạng của bạn đã chạm giới hạn ${most} phòng mới liên tiếp của máy chủ này.`,
    new_studies: (most) =>
      `Mạng của bạn đã chạm giới hạn ${most} bài nghiên cứu mới liên tiếp của máy chủ này.`,
    files: (most) => `Mạng của bạn đã chạm giới hạn ${most} lần nhập và xuất liên tiếp của máy chủ này.`,
    storage: (most) =>
      `Mạng của bạn đã chạm giới hạn ${most} MiB ván nhập và bài nghiên cứu mỗi ngày của máy chủ này.`,
    wrong_passwords: (most) =>
      `Sau ${most} lần nhập sai mật khẩu từ mạng của bạn, mật khẩu đúng cũng phải chờ.`,
    sockets: (most) => `Mạng của bạn đã chạm giới hạn ${most} trang trực tiếp mở cùng lúc của máy chủ này.`,
    connections: (most) => `Mạng của bạn đã chạm giới hạn ${most} kết nối cùng lúc của máy chủ này.`,
    messages: (most) => `Trang này đã chạm giới hạn ${most} thao tác liên tiếp.`,
    chat: (most) => `Bạn đã chạm giới hạn ${most} tin nhắn liên tiếp.`,
    signals: (most) => `Trang này đã chạm giới hạn chuyển tiếp ${most} KiB liên tiếp.`,
    crowd_chat: (most) => `Người xem trong phòng này đã chạm giới hạn ${most} tin nhắn liên tiếp.`,
  },
  retry: (when) => `Hãy thử lại ${when}.`,
};
