import type { Messages } from "../en";

export const signing: Messages["signing"] = {
  open: "Khóa",
  title: "Chữ ký và khóa",
  lead: "Chữ ký cho biết trình duyệt nào đã xuất tệp, và từ đó đến nay chưa ai sửa tệp.",
  sign: "Ký bằng khóa của trình duyệt này",
  noKey: {
    insecure:
      "Tệp xuất ở đây không được ký: trình duyệt chỉ ký trên https hoặc localhost, còn trang này dùng http thường. Chữ ký của tệp nhập vào vẫn được kiểm tra.",
    unstored:
      "Tệp xuất ở đây không được ký vì trình duyệt không chịu lưu khóa. Chữ ký của tệp nhập vào vẫn được kiểm tra.",
  },
  own: {
    title: "Khóa của trình duyệt này",
    copy: "Sao chép mã",
    file: "Tệp khóa công khai",
    hint: "Hãy gửi mã hoặc tệp cho những người nhập ván của bạn. Phần bí mật của khóa không thể sao chép hay xuất ra, và sẽ mất nếu bạn xóa dữ liệu của trang.",
  },
  trusted: {
    title: "Khóa tin cậy",
    none: "Chưa có khóa nào. Thêm khóa của ai đó thì tệp họ xuất sẽ hiện kèm tên họ.",
    unnamed: "Chưa đặt tên",
    code: "Mã khóa",
    name: "Khóa của ai",
    add: "Tin khóa này",
    fromFile: "Từ tệp",
    remove: (name) => `Thôi tin ${name}`,
    download: "Tải danh sách",
    added: (count) => `Đã tin ${count} khóa.`,
    bad: (count) => `Bỏ qua ${count} mục không phải là khóa.`,
    noKey: "Đây không phải là khóa. Hãy dùng mã 44 ký tự, tệp khóa công khai hoặc danh sách khóa.",
    isOwn: "Đây là khóa của chính trình duyệt này nên không cần thêm.",
    unstored: "Trình duyệt không lưu danh sách này. Hãy tải về để giữ lại.",
  },
  signature: {
    own: "Được ký bằng khóa của chính trình duyệt này",
    trusted: "Được ký bằng khóa tin cậy",
    named: (name) => `Được ký bằng khóa tin cậy: ${name}`,
    unknown: "Được ký bằng khóa lạ",
    unsigned: "Không có chữ ký",
    check: "Ai cũng tạo được khóa. Chỉ tin khóa này nếu chủ của nó đã đưa bạn đúng mã này.",
  },
  keyFile: {
    holds: (file) => `${file} chứa khóa công khai, không chứa ván cờ.`,
    trust: (count) => `Tin ${count} khóa`,
    trusted: "Đã tin",
  },
};
