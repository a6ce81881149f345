import type { Messages } from "../en";

export const connection: Messages["connection"] = {
  connecting: "Đang kết nối…",
  lost: "Mất kết nối. Đang kết nối lại…",
  unreachable: "Máy chủ không phản hồi. Vẫn đang thử lại…",
  blocked:
    "Máy chủ có phản hồi, nhưng không mở được kết nối trực tiếp. Có thể proxy hoặc mạng này đang chặn WebSocket. Vẫn đang thử lại…",
  back: "Đã kết nối lại",
  outdated: "Tengen vừa được cập nhật. Hãy tải lại để tiếp tục; ván cờ vẫn còn nguyên.",
};
