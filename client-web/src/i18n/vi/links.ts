import type { Messages } from "../en";

export const links: Messages["links"] = {
  share: "Chia sẻ",
  title: "Chia sẻ ván cờ",
  invite: "Liên kết mời",
  inviteHint: "Người đầu tiên vào chơi bằng liên kết này sẽ là đối thủ của bạn.",
  usedInviteHint: "Người chơi bị mất chỗ có thể dùng liên kết này để xin lại chỗ.",
  watch: "Liên kết xem",
  watchHint: "Ai có liên kết này đều xem được, nhưng không chơi được.",
  game: "Liên kết đến ván này",
  gameHint: "Liên kết luôn mở ván này, dù sau đó phòng có chơi ván khác.",
  privateGameHint: "Phòng này riêng tư nên chỉ người chơi mới mở được liên kết.",
  resume: "Chơi tiếp trên thiết bị khác",
  resumeHint: "Hãy giữ kín: ai có liên kết này đều có thể đi thay bạn.",
  reveal: "Hiện liên kết riêng của tôi",
  copy: "Sao chép",
  copied: "Đã chép",
  copyByHand: "Trình duyệt không cho sao chép tự động. Liên kết đã được chọn sẵn để bạn tự chép.",
  qr: "Mã QR",
  qrHint: "Dùng camera điện thoại để quét mã.",
  reach: {
    computer: "Các liên kết này chỉ mở được trên máy tính này.",
    network: "Các liên kết này chỉ mở được trong cùng mạng, ví dụ cùng Wi-Fi.",
  },
  distantFriend: "Bạn chơi của bạn ở nơi khác?",
  distantFriendHint:
    "Máy chủ cần một địa chỉ mà họ truy cập được. Hãy dùng tunnel, VPN chung hoặc mở cổng, rồi khởi động máy chủ với địa chỉ đó:",
  inviteFor: (player) => `Lời mời cho ${player}`,
  hostResumeHint: "Hãy giữ kín: ai có liên kết này đều có quyền chủ phòng như bạn.",
  noOverlay: "Phòng riêng tư không có lớp phủ cho OBS, vì ai có liên kết đó cũng sẽ xem được.",
  overlay: "Lớp phủ cho OBS",
};
