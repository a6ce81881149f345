import type { Messages } from "../en";

export const studio: Messages["studio"] = {
  title: "Bàn cờ nghiên cứu",
  keys: { number: "Gọi số", point: "Gọi điểm", takeBack: "Rút lại", step: "Lùi, tiến", all: "Mọi phím tắt" },
  export: "Xuất ván này",
  nameOf: (side) => `Tên bên ${side}`,
  local: "Chơi trên một máy",
  look: "Giao diện",
  games: { name: "Các ván", hint: "Các ván đã lưu trong trình duyệt này" },
  coordinates: { name: "Số xoắn", hint: "Chuyển giữa số xoắn ốc và nhãn ở mép" },
  boardOnly: { name: "Chỉ bàn", hint: "Chỉ hiện bàn cờ" },
  setUp: { name: "Bày bàn", hint: "Đặt tường, cổng và hình xuyến", done: "Trở lại ván cờ" },
  newGame: {
    name: "Mới",
    title: "Ván mới",
    rules: "Luật",
    copy: "Chép tường và cổng",
    swap: "Đổi màu quân của hai người chơi",
    start: "Bắt đầu ván",
    kept: "Ván đang trên bàn vẫn được giữ trong Các ván.",
  },
  cost: {
    title: "Có nước đi bị vướng",
    why: (cause) => ` sẽ không đi được: ${cause}.`,
    mainLine: "Nhánh chính",
    branch: "Nhánh phụ",
    more: (count) => `Số nhánh khác sẽ bị cắt: ${count}`,
    stones: (points) => `Các quân bày sẵn sẽ mất: ${points}.`,
    choice:
      "Bản sao sẽ không có chúng, còn ván này vẫn nguyên vẹn trong Các ván. Nếu xóa ngay tại đây, Hoàn tác sẽ lấy lại được cho đến khi bạn rời chế độ bày bàn.",
    copy: "Sửa trên bản sao",
    remove: (moves) => `Xóa ${moves}`,
    removeStones: "Xóa các quân",
  },
  news: {
    missing: "Ván đó không được lưu trong trình duyệt này. Ván đã lưu chỉ mở được ở nơi đã tạo hoặc nhập nó.",
    unreadable: "Không đọc được ván đó. Có thể nó đến từ bản Tengen mới hơn, và đã được để nguyên.",
    parted:
      "Ván này cũng vừa được sửa ở nơi khác. Cả hai bản đều nằm trong Các ván, và thẻ này tiếp tục với bản của mình.",
  },
};
