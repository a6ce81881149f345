import type { Messages } from "../en";

export const study: Messages["study"] = {
  states: { saved: "Đã lưu", saving: "Đang lưu…", offline: "Mất mạng, sẽ lưu sau", failed: "Chưa lưu" },
  disconnected: "Mất mạng",
  readOnly: "Chỉ xem",
  here: (count) => `${count} người`,
  follow: "Theo dõi",
  followHint: "Xem nước mà người chỉnh sửa đang chiếu",
  rejoin: "Xem cùng lại",
  original: "Bản gốc",
  yours: "Bài nghiên cứu của bạn",
  unchanged: "Ván cờ này không bao giờ đổi. Những gì bạn thêm được lưu thành bài nghiên cứu của bạn.",
  share: "Chia sẻ bài nghiên cứu",
  isPrivate: "Mục này là riêng tư, nên các liên kết chỉ mở được trên trình duyệt của chủ sở hữu.",
  link: "Liên kết tới bài nghiên cứu",
  gameLink: "Liên kết tới ván cờ",
  anyoneEdits: "Ai có liên kết đều sửa được",
  nowEditor: "Giờ bạn có thể sửa bài nghiên cứu này.",
  noLongerEditor: "Giờ chỉ chủ bài mới sửa được bài nghiên cứu này.",
  copy: {
    title: "Tạo bản sao của riêng bạn?",
    text: "Chỉ chủ bài mới sửa được bài nghiên cứu này. Trong bản sao của mình, bạn thử gì cũng được.",
    action: "Tạo bản sao",
  },
  gone: "Bài nghiên cứu này đã bị xóa nên không lưu thêm được.",
  notInExport: "Những thay đổi chưa lưu sẽ không có trong tệp.",
  notSaved: "Các thay đổi của bạn chưa được lưu.",
};
