import type { Messages } from "../en";

export const owner: Messages["owner"] = {
  actions: (game) => `Thao tác: ${game}`,
  rename: "Đổi tên",
  name: "Tên",
  nameHint: "Chỉ bạn thấy tên này. Để trống để dùng lại tên ban đầu.",
  regroup: "Chuyển vào nhóm",
  group: "Nhóm",
  noGroup: "Không có nhóm",
  yourGroups: "Các nhóm của bạn",
  groupHint: "Chọn một nhóm hoặc gõ tên nhóm mới. Chỉ bạn thấy các nhóm của mình.",
  hide: "Ẩn",
  unhide: "Bỏ ẩn",
  publish: "Công khai",
  withdraw: "Gỡ khỏi kho công khai",
  remove: "Xóa",
  notChanged: "Chưa có gì thay đổi",
  now: (audience) => `Hiện tại: ${audience}`,
  publishing: {
    title: "Công khai ván cờ?",
    action: "Công khai",
    effect: "Ai cũng sẽ tìm được trong kho công khai, kèm tên người chơi và lời bình.",
    played: "Ván đã chơi ở đây chỉ được liệt kê khi cả hai người chơi cùng công khai.",
    study:
      "Bài nghiên cứu từ một ván đã chơi ở đây chỉ được liệt kê khi ván đó công khai. Hiện ván đó chưa công khai.",
  },
  withdrawing: {
    title: "Gỡ khỏi kho công khai?",
    action: "Gỡ",
    effect: "Ván vẫn nằm trong Ván của tôi, và không ai tìm thấy trong kho công khai nữa.",
    played:
      "Người chơi nào cũng có quyền gỡ. Người kia vẫn giữ bản của họ, nhưng không thể tự công khai lại.",
  },
  deleting: {
    title: "Xóa ván cờ?",
    effect:
      "Ván sẽ mất khỏi Ván của tôi trên mọi thiết bị của bạn và khỏi kho công khai. Không thể hoàn tác.",
    played: "Với ván đã chơi ở đây, chỉ bản của bạn bị xóa. Người chơi kia vẫn giữ bản của họ.",
    study: "Những người cùng làm bài nghiên cứu với bạn vẫn giữ bản của họ.",
  },
  hid: "Đã ẩn. Bấm “Hiện ván đã ẩn” trong Ván của tôi để thấy lại.",
};
