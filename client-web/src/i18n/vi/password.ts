import type { Messages } from "../en";

export const password: Messages["password"] = {
  title: "Mật khẩu tạo ván mới",
  lead: "Người quản trị trang này đã đặt mật khẩu để tạo ván. Bạn của bạn không cần mật khẩu để vào chơi hoặc xem.",
  label: "Mật khẩu",
  remembered: "Trình duyệt này sẽ ghi nhớ mật khẩu.",
  wrong: "Mật khẩu không đúng. Hãy hỏi lại người quản trị trang.",
  go: "Tạo ván",
};
