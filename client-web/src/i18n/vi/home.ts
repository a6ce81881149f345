import type { Messages } from "../en";

export const home: Messages["home"] = {
  title: "Chơi Omok cùng bạn bè",
  lead: "Gửi liên kết là chơi được ngay. Không cần tài khoản, không cần cài đặt.",
  play: "Chơi với bạn",
  omokSummary: "Năm quân liền hàng là thắng. Kẹp được một cặp thì có quyền ăn.",
  options: "Tùy chọn",
  size: "Cỡ bàn cờ",
  colour: "Màu quân của bạn",
  random: "Ngẫu nhiên",
  yourGames: "Ván cờ của bạn",
  noGames: "Chưa có ván nào",
  noGamesHint: "Những ván bạn tạo hoặc tham gia trên trình duyệt này sẽ hiện ở đây.",
  versus: (name) => `Đấu với ${name}`,
  unnamedGame: "Đấu với một người bạn",
  openInvite: "Lời mời đang mở",
  theirTurn: "Lượt đối thủ",
  hide: (game) => `Ẩn: ${game}`,
  showHidden: (count) => `Hiện các ván đã ẩn (${count})`,
};
