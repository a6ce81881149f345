import type { Messages } from "../en";

export const password: Messages["password"] = {
  room: {
    title: "Mật khẩu tạo ván mới",
    lead: "Người quản trị trang này đã đặt mật khẩu để tạo ván. Bạn của bạn không cần mật khẩu để vào chơi hoặc xem.",
    go: "Tạo ván",
  },
  publishing: {
    title: "Mật khẩu để công khai",
    lead: "Người quản trị trang này đã đặt mật khẩu để công khai ván nhập và bài nghiên cứu.",
    go: "Công khai",
  },
  live: {
    title: "Mật khẩu để phát trực tiếp",
    lead: "Người quản trị trang này đã đặt mật khẩu để phát trực tiếp. Người xem không cần mật khẩu.",
    go: "Phát trực tiếp",
  },
  label: "Mật khẩu",
  remembered: "Trình duyệt này sẽ ghi nhớ mật khẩu.",
  wrong: "Mật khẩu không đúng. Hãy hỏi lại người quản trị trang.",
};
