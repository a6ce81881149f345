import type { Messages } from "../en";

export const computerAccess: Messages["computerAccess"] = {
  opponent: "Đối thủ",
  opponents: { friend: "Bạn bè", computer: "Máy" },
  everyOther: "Máy ngồi vào mọi chỗ còn lại, và ván bắt đầu ngay.",
  itself: "Máy chơi cho mọi bên, còn bạn ngồi xem.",
  keepsSeat: "Máy giữ chỗ này trong mọi ván của phòng, và lời mời của chỗ này hết hiệu lực.",
  title: "Chơi với máy ngay tại đây?",
  lead: "Bạn vẫn có thể chơi với máy ngay trong trình duyệt, nhưng không ai xem hay tham gia được.",
  playHere: "Chơi trên thiết bị này",
  keyTitle: "Hoặc nhờ chủ máy chủ thêm khóa của bạn",
  send: "Hãy gửi mã này cho chủ máy chủ. Đây là khóa công khai của trình duyệt, không phải bí mật.",
  sendTo: (contact) => `Hãy gửi mã này, khóa công khai của trình duyệt, cho chủ máy chủ: ${contact}`,
  noKey: {
    insecure:
      "Trình duyệt không thể có khóa ở đây: khóa cần https hoặc localhost, mà trang này dùng http thường.",
    unstored: "Trình duyệt không thể có khóa ở đây, vì nó không chịu lưu khóa.",
  },
};
