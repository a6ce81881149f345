import type { Messages } from "../en";

export const lobby: Messages["lobby"] = {
  inviteTitle: "Mời bạn cùng chơi",
  inviteLead: "Hãy gửi liên kết này. Ván cờ bắt đầu khi người kia vào chơi.",
  waiting: "Đang chờ bạn chơi",
  ownInvite: "Đây là lời mời của chính bạn. Bạn đã có chỗ rồi, hãy gửi nó cho người kia.",
  inviteElsewhere: "Liên kết mời nằm ở trình duyệt đã tạo ván này. Hãy gửi từ đó.",
  youPlay: (side) => `Bạn cầm quân ${side}`,
  invitedBy: (name) => `${name} mời bạn chơi cờ`,
  invited: "Bạn được mời chơi cờ",
  noClock: "Không tính giờ",
  join: "Vào chơi",
  watch: "Xem",
  usedTitle: "Lời mời này đã được dùng",
  used: "Bạn vẫn có thể xem ván cờ. Nếu chính bạn đã vào chơi bằng trình duyệt khác hoặc trong ứng dụng nhắn tin, hãy xin lại chỗ.",
  askBack: "Xin lại chỗ của tôi",
  askingTitle: "Đang chờ đối thủ đồng ý",
  asking: "Bạn sẽ có lại chỗ ngay khi họ đồng ý.",
  askingAway: "Họ đang vắng mặt. Hãy nhắn họ mở ván cờ.",
  continueTitle: "Chơi tiếp trên thiết bị này",
  continueLead: "Liên kết riêng này giữ một chỗ trong ván cờ. Các thiết bị khác của bạn vẫn dùng được.",
  continueHere: "Chơi tiếp tại đây",
  notNow: "Để sau",
  notStartedTitle: "Ván cờ chưa bắt đầu",
  notStarted: "Ván cờ sẽ hiện ở đây ngay khi người thứ hai vào chơi.",
  lostInvite:
    "Bạn đến để chơi? Hãy mở lại liên kết mời ban đầu. Nút “mở bằng trình duyệt” của ứng dụng nhắn tin làm mất một phần liên kết, nên hãy chép thẳng từ tin nhắn.",
  takeSeat: "Đây là ván của tôi",
  unknownTitle: "Không tìm thấy ván cờ",
  privateTitle: "Đây là ván riêng tư",
  unsaved:
    "Trình duyệt này không lưu được dữ liệu. Để quay lại sau khi đóng thẻ, hãy giữ liên kết riêng trong mục Chia sẻ.",
};
