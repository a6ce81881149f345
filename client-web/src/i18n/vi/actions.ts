import type { Messages } from "../en";

export const actions: Messages["actions"] = {
  kinds: {
    place: "Đặt",
    remove: "Ăn",
    done: "Xong",
    pass: "Bỏ lượt",
    choose: "Chọn",
    delegate: "Sứ giả",
    mark: "Đánh dấu",
    agree: "Đồng ý",
    refuse: "Từ chối",
    resign: "Xin thua",
  },
  autoDone: "Tự bấm Xong",
  autoDoneHint: "Tự bấm Xong khi không có cặp nào để ăn",
  passTitle: "Bỏ lượt này?",
  passText: "Bạn sẽ không đặt quân. Hai lần bỏ lượt liên tiếp thì ván cờ hòa.",
  resignTitle: "Xin thua ván này?",
  resignText: "Đối thủ sẽ thắng.",
  take: (side) => `Cầm ${side}`,
  chat: "Trò chuyện",
  chatUnread: (lines) => `Trò chuyện, ${lines} tin chưa đọc`,
  call: "Gọi",
  callSettings: "Cài đặt cuộc gọi",
  closeChat: "Đóng trò chuyện",
};
