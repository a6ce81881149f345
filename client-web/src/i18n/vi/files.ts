import type { Messages } from "../en";

export const files: Messages["files"] = {
  notes: {
    rules: (rules) => `Tệp không ghi rõ loại cờ, nên được đọc là ${rules}.`,
    size: (size) => `Tệp không ghi cỡ bàn cờ, nên được đọc là ${size}.`,
    encoding: (encoding) =>
      `Chữ trong tệp được đọc theo bảng mã ${encoding}. Hãy xem các tên có hiện đúng không.`,
    portals: (count) => `Đã bỏ ${count} cặp cổng đặt sai luật.`,
    oblong: (size) => `Bàn cờ có cỡ ${size}. Phần còn lại của bàn vuông được lấp bằng tường.`,
    damaged: "Một số chữ trong tệp không đọc được và được hiện là �.",
    earlyEnd: (line) => `Ván dừng ở dòng ${line} vì dòng đó không phải nước đi. Các nước sau đã bị bỏ.`,
    cutShort: "Tệp bị cắt dở. Phần có trong tệp đã được đọc, phần còn lại bị thiếu.",
    properties: (names) => `Các thuộc tính sau không dùng đến nên đã bị bỏ: ${names}.`,
    signed: (key) => `Tệp được ký bằng khóa ${key}.`,
  },
  game: (number) => `Ván ${number}`,
  line: (line, column) => `Dòng ${line}, cột ${column}`,
  byte: (byte) => `Byte thứ ${byte}`,
  faults: {
    unreadable: "Không đọc được hết tệp.",
    unknown_format: "Đây không phải biên bản ván cờ thuộc định dạng nào mà Tengen đọc được.",
    no_games: "Trong này không có ván nào.",
    unfinished: "Biên bản dừng giữa chừng. Có thể tệp đã bị cắt mất phần cuối.",
    malformed: "Chỗ này viết không đúng định dạng.",
    off_board: "Có một điểm nằm ngoài bàn cờ.",
    bad_board: "Cỡ bàn, tường hoặc cổng không hợp lệ với loại cờ này.",
    too_large: "Dung lượng vượt quá mức Tengen nhận.",
    too_many_nodes: "Số nước và biến vượt quá mức Tengen nhận.",
    too_deep: "Có một biến dài quá mức Tengen nhận.",
    newer_version: "Tệp được ghi bằng phiên bản định dạng mới hơn.",
    bad_signature: "Chữ ký không khớp: tệp đã bị sửa sau khi ký.",
  },
};
