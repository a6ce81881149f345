import type { Messages } from "../en";

export const review: Messages["review"] = {
  together: "Cùng xem lại",
  alone: "Xem lại",
  join: "Vào xem lại",
  invites: (player) => `${player} mời bạn cùng xem lại ván cờ.`,
  back: "Về phòng",
  begun: "Ván tiếp theo đã bắt đầu.",
  yourTurn: "Đã đến lượt bạn trong phòng.",
  earlier: "Các ván trước",
  noneEarlier: "Chưa có ván nào để xem. Ván bị hủy không được lưu, còn ván riêng tư chỉ dành cho người chơi.",
  older: "Xem các ván cũ hơn",
  listMissing: "Không tải được danh sách. Hãy kiểm tra kết nối rồi tải lại trang.",
};
