import type { Messages } from "../en";

export const local: Messages["local"] = {
  title: "Chơi trên một thiết bị",
  intro:
    "Thay phiên nhau đi trên màn hình này. Không cần kết nối, và mỗi ván được lưu trong trình duyệt này.",
  unfinished: "Chơi tiếp một ván",
  another: "Tạo ván mới",
  start: "Bắt đầu ván",
  missingTitle: "Ván đó không có trong trình duyệt này",
  missing:
    "Ván chơi trên một thiết bị chỉ nằm trong trình duyệt đã chơi nó. Ván này ở nơi khác hoặc đã bị xóa.",
  names: "Tên người chơi",
  nameOf: (side) => `Tên bên ${side}`,
  place: "Hãy đặt một quân.",
  placeOrRemove: "Hãy đặt quân. Bạn có thể ăn cặp được khoanh.",
  placeAfterPass: "Hãy đặt quân, hoặc cũng bỏ lượt để hòa.",
  placeNotForbidden: "Hãy đặt quân, tránh các điểm cấm được đánh dấu.",
  placeAfterRemoval: (player) => `Hãy đặt quân. Trước lúc đó ${player} vẫn có thể ăn cặp được khoanh.`,
  paused: "Đang tạm dừng. Bấm Tiếp tục, hoặc cứ đi tiếp.",
  pause: "Tạm dừng",
  resume: "Tiếp tục",
  takeback: "Đi lại",
  draw: "Hòa",
  drawTitle: "Đồng ý hòa?",
  drawText: "Ván cờ kết thúc với kết quả hòa.",
  agree: "Cả hai đồng ý",
  whoResigns: "Ai xin thua?",
  resigns: (player) => `${player} xin thua`,
  won: (player) => `${player} thắng`,
  review: "Xem lại",
  other: "Chơi một ván khác kiểu",
  whoBegins: "Ai đi trước",
};
