import type { Messages } from "../en";

export const saved: Messages["saved"] = {
  title: "Các ván",
  where: "Các ván này chỉ được lưu trong trình duyệt này. Hãy xuất ra tệp để giữ một bản ở nơi khác.",
  noneHint:
    "Ván được lưu vào đây ngay từ nước đầu tiên. Để chuyển các ván từ Gomoku Board hay chương trình khác sang, hãy xuất tệp ở đó rồi nhập hoặc thả tệp vào đây.",
  searchHint: "Tên ván, người chơi hoặc nhóm",
  all: "Tất cả",
  onBoard: "Đang mở",
  unfinished: "Chưa xong",
  playOn: "Chơi tiếp",
  unreadable: "Phiên bản này không đọc được",
  label: "Tên và nhóm",
  duplicate: "Tạo bản sao",
  copyOf: (name) => `${name} (bản sao)`,
  exportAll: "Xuất tất cả",
  exportThese: "Xuất các ván này",
  deleteThese: "Xóa các ván này",
  deleted: (what) => `Đã xóa: ${what}`,
  imported: (games) => `Đã nhập: ${games}`,
  undo: "Hoàn tác",
  openGame: "Mở ván",
  known: (games) => `Đã có sẵn bản giống hệt hoặc mới hơn: ${games}`,
  storing: "Đang lưu…",
  earlier: {
    replaced: (names) => `Bản trong tệp đã thay cho bản của bạn: ${names}`,
    keep: "Giữ cả bản của tôi",
    kept: "Đã giữ cả hai",
    nameOf: (name) => `${name} (bản cũ)`,
  },
  keptBoth: (games) =>
    `Bản cũ vẫn được giữ nếu có thứ mà tệp không có, như lời bình hay luật chơi: ${games}.`,
  onlyUnicode: "Ở đây văn bản được đọc theo Unicode. Hãy lưu tệp dạng UTF-8 để tên và lời bình hiện đúng.",
  unreadableLeftOut: (games) => `Bị bỏ qua vì phiên bản này không đọc được: ${games}.`,
  storage: {
    full: "Bộ nhớ của trình duyệt đã đầy nên các thay đổi không được lưu. Chúng vẫn còn khi thẻ này đang mở. Hãy xuất các ván, hoặc xóa bớt để có chỗ.",
    disabled:
      "Trình duyệt không cho trang này lưu ván. Các ván vẫn còn cho đến khi bạn đóng hoặc tải lại thẻ này. Hãy xuất ra tệp để giữ lại.",
  },
};
