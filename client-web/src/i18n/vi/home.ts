import type { Messages } from "../en";

export const home: Messages["home"] = {
  title: "Chơi cờ caro cùng bạn bè",
  lead: "Gửi liên kết là chơi được ngay. Không cần tài khoản, không cần cài đặt.",
  play: "Chơi với bạn",
  yourGames: "Ván cờ của bạn",
  noGames: "Chưa có ván nào",
  noGamesHint: "Những ván bạn tạo hoặc tham gia trên trình duyệt này sẽ hiện ở đây.",
  versus: (name) => `Đấu với ${name}`,
  unnamedGame: "Đấu với một người bạn",
  openInvite: "Lời mời đang mở",
  theirTurn: "Lượt đối thủ",
  hide: (game) => `Ẩn: ${game}`,
  showHidden: (count) => `Hiện các ván đã ẩn (${count})`,
  games: "Chọn loại cờ",
  hosting: "Bạn là chủ phòng",
  hostedGame: "Ván bạn tổ chức",
  waitingForPlayers: "Đang chờ người chơi",
  cancelled: "Đã hủy",
  toMove: (side) => `Lượt bên ${side}`,
  showAll: (count) => `Hiện tất cả (${count})`,
  showFewer: "Thu gọn",
  ways: {
    mine: "Các ván đã xong, bài nghiên cứu và tệp bạn đã nhập.",
    public: "Tìm theo người chơi, loại cờ, ngày hoặc lời bình.",
    position: "Xếp quân lên bàn và xem người khác đã đi tiếp thế nào.",
  },
};
