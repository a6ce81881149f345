import type { Messages } from "../en";

export const call: Messages["call"] = {
  title: "Gọi thoại và video",
  lead: "Không có gì bắt đầu cho đến khi người kia đồng ý.",
  shows: "Cuộc gọi cho mỗi người thấy địa chỉ mạng của người kia.",
  voiceCall: "Gọi thoại",
  videoCall: "Gọi video",
  voiceOnly: "Chỉ thoại",
  asksVoice: (name) => `${name} muốn gọi thoại.`,
  asksVideo: (name) => `${name} muốn gọi video.`,
  opening: "Đang chờ trình duyệt cho phép…",
  calling: "Đang gọi…",
  on: "Đang trong cuộc gọi",
  theyMuted: (name) => `${name} đã tắt mic`,
  mute: "Tắt mic",
  unmute: "Bật mic",
  cameraOn: "Bật máy quay",
  cameraOff: "Tắt máy quay",
  hangUp: "Cúp máy",
  devices: "Chọn thiết bị",
  microphone: "Micrô",
  camera: "Máy quay",
  speaker: "Loa",
  noSpeakerChoice: "Trình duyệt này không cho chọn loa. Hãy chọn trong cài đặt âm thanh của thiết bị.",
  ownPicture: "Máy quay của bạn",
  theirPicture: (name) => `Máy quay: ${name}`,
  notices: {
    insecure: "Không thể gọi ở đây: trình duyệt chỉ cho dùng micrô qua https, mà trang này dùng http thường.",
    unsupported: "Trình duyệt này không gọi được, hoặc tính năng gọi đã bị tắt.",
    microphone_refused:
      "Trình duyệt không được phép dùng micrô. Hãy cho phép ở cạnh thanh địa chỉ rồi thử lại.",
    microphone_missing: "Không tìm thấy micrô. Hãy cắm micrô rồi thử lại.",
    microphone_busy: "Micrô không khởi động được. Có thể một chương trình khác đang dùng nó.",
    camera_refused:
      "Trình duyệt không được phép dùng máy quay, nên bạn chỉ gửi tiếng. Bạn có thể cho phép ở cạnh thanh địa chỉ.",
    camera_missing: "Không tìm thấy máy quay, nên bạn chỉ gửi tiếng.",
    camera_busy:
      "Máy quay không khởi động được, nên bạn chỉ gửi tiếng. Có thể một chương trình khác đang dùng nó.",
    speaker: "Không phát được tiếng trên loa đó. Hãy chọn loa khác.",
    declined: "Cuộc gọi bị từ chối.",
    unanswered: "Không ai trả lời cuộc gọi.",
    missed: "Bạn đã lỡ một cuộc gọi.",
    ended: "Cuộc gọi đã kết thúc.",
    failed:
      "Cuộc gọi không đi qua được mạng của hai bạn. Chủ trang có thể khắc phục bằng máy chủ TURN. Ván cờ vẫn tiếp tục.",
    unable: "Trình duyệt của người kia không gọi được ở đây.",
  },
};
