import type { Messages } from "../en";

export const peer: Messages["peer"] = {
  lead: "Ván cờ đi thẳng giữa hai trình duyệt, máy chủ không giữ gì cả. Mỗi người có thể thấy địa chỉ mạng của người kia.",
  yourId: "Mã của bạn",
  theirId: "Hoặc nhập mã của bạn chơi",
  connect: "Kết nối",
  badId: (length) => `Mã gồm ${length} chữ cái và chữ số. Hãy kiểm tra lại, hoặc dán cả liên kết.`,
  ownId: "Đó là mã của chính bạn. Hãy đưa nó cho bạn chơi, hoặc nhập mã của họ.",
  needsPassword: "Trang này chỉ cấp mã khi có mật khẩu. Dùng mã của bạn chơi thì không cần.",
  playWith: (name) => `Chơi với ${name}`,
  drawLots: "Bốc thăm",
  coloursChosen: "Bạn của bạn đã chọn màu quân, không bốc thăm.",
  change: "Đổi loại ván",
  takenTitle: "Ván này đã đủ người",
  startOwn: "Lấy mã mới",
  unknownTitle: "Không có ai đang chờ với mã đó",
  unknown: (id) =>
    `Hãy kiểm tra mã ${id}, và bảo đảm bạn chơi đang mở trang của họ. Trang này sẽ kết nối ngay khi họ mở.`,
  elsewhereTitle: "Ván này đang mở ở thẻ khác",
  elsewhere:
    "Mỗi lúc chỉ một thẻ chơi được. Muốn tự chơi với mình, hãy dùng trình duyệt khác hoặc cửa sổ ẩn danh.",
  continueHere: "Tiếp tục ở đây",
  unreadableTitle: "Không mở được ván này",
  unreadable:
    "Ván được lưu bởi phiên bản mới hơn của trang, hoặc đã bị hỏng. Tải lại trang có thể giúp được.",
  foreign:
    "Bạn và bạn chơi đang dùng hai phiên bản khác nhau của trang. Cả hai hãy tải lại để tiếp tục; ván cờ vẫn an toàn.",
  unsaved: "Trình duyệt này không lưu ván cờ, nên ván chỉ còn khi thẻ này còn mở.",
  broken: "Mất kết nối với bạn chơi. Đang kết nối lại…",
  clocksStopped: "Đồng hồ đã dừng.",
  resignationWaits: "Việc xin thua có hiệu lực ngay khi cả hai trang cùng mở.",
  friendAway: "Bạn chơi chưa kết nối. Ván sẽ tiếp tục khi họ quay lại.",
  connection: "Kết nối",
  connected: "Đã kết nối",
  waiting: "Đang chờ…",
  paths: { direct: "Trực tiếp", turn: "Qua TURN", relayed: "Chuyển tiếp" },
  about: {
    direct: "Nước đi và tin nhắn đi thẳng từ trình duyệt này sang trình duyệt kia, có mã hóa.",
    turn: "Mạng của hai bạn không cho đi thẳng, nên nước đi và tin nhắn đi qua trạm TURN của trang. Trạm này không đọc được chúng.",
    relayed:
      "Hai trình duyệt không tới được nhau, nên máy chủ chuyển tiếp nước đi và tin nhắn mà không lưu lại. Trang vẫn tiếp tục tìm đường trực tiếp.",
    none: "Trang của bạn chơi đã đóng, hoặc không liên lạc được. Hai bạn sẽ kết nối lại ngay khi cả hai trang cùng mở.",
  },
  serverAway:
    "Không liên lạc được với máy chủ, nhưng ván cờ không cần đến nó. Đừng tải lại trang cho đến khi máy chủ trở lại.",
  linkFor: (id) => `Liên kết của ${id}`,
  linkHint: "Mỗi người có thể quay lại bằng liên kết này, trong trình duyệt đã dùng lúc đầu.",
  leave: "Rời hẳn",
  leaveTitle: "Rời hẳn?",
  leaveText:
    "Trình duyệt này sẽ quên mã, tin nhắn và tỉ số, và không thể quay lại. Nếu bạn chơi đang kết nối, bạn xin thua ván đang chơi. Ván cuối vẫn nằm trong các ván đã lưu.",
  stoppedTitle: "Ván cờ đã bị dừng",
  stoppedKept:
    "Bàn cờ cho thấy thế cờ cuối cùng mà trang này chấp nhận. Nó nằm trong các ván đã lưu của bạn.",
  breaches: {
    illegal: "Trang bên kia đã thử làm điều luật không cho phép. Có thể nó đã bị sửa đổi.",
    rubbish: "Trang bên kia đã gửi thứ không thuộc về ván cờ. Có thể nó đã bị sửa đổi.",
    chance: "Trang bên kia đã thử tự quyết định kết quả bốc thăm. Có thể nó đã bị sửa đổi.",
    disagreement:
      "Hai trang không thống nhất về những gì đã diễn ra. Có thể một trình duyệt đã mất một phần dữ liệu, hoặc trang bên kia đã bị sửa đổi.",
    stopped: "Trang bên kia đã dừng ván cờ vì không chấp nhận điều trang này gửi sang.",
  },
  upload: {
    action: "Tải lên",
    title: "Tải lên kho ván cờ",
    text: "Các nước đi và tên hai người sẽ được gửi lên máy chủ, không kèm tin nhắn. Ván được đánh dấu là chưa xác minh, và chỉ bạn thấy cho đến khi bạn công khai.",
    done: "Ván đã nằm trong Ván của tôi, được đánh dấu là chưa xác minh.",
    open: "Mở ván cờ",
  },
};
