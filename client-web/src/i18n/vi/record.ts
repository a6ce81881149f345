import type { Messages } from "../en";

export const record: Messages["record"] = {
  kinds: { free: "Đặt quân tự do", other: "Loại cờ khác" },
  noResult: "Chưa rõ kết quả",
  tie: "Hòa",
  untitled: {
    played: "Ván chưa đặt tên",
    imported: "Ván chưa đặt tên",
    study: "Bài nghiên cứu chưa đặt tên",
  },
  study: "Nghiên cứu",
  studyOf: (game) => `Nghiên cứu về ${game}`,
  games: (count) => `${count.toLocaleString("vi")} ván`,
  moves: (count) => `${count} nước`,
  moveOf: (move, count) => `Nước ${move}/${count}`,
  round: (round) => `Vòng ${round}`,
  added: (day) => `Thêm ${day}`,
  inVariations: (count) => `Tổng cộng ${count} nước`,
  commented: "Có lời bình",
  unverified: "Chưa xác minh",
  unverifiedHint: "Ván này chơi ngang hàng, nên không máy chủ nào chứng kiến các nước đi hay tên người chơi.",
  hidden: "Đã ẩn",
  access: { public: "Công khai", unlisted: "Qua liên kết", private: "Riêng tư" },
  audience: {
    public: "Ván nằm trong kho công khai, ai cũng tìm được.",
    unlisted: "Ván không được liệt kê, nhưng ai có liên kết đều mở được.",
    private: "Chỉ bạn mở được.",
    players: "Chỉ những người chơi ván này mở được.",
    awaited: "Ván chỉ được liệt kê nếu người chơi kia cũng công khai.",
    gameAwaited:
      "Bài này chỉ được liệt kê khi ván gốc đang công khai, và điều đó cần cả hai người chơi đồng ý.",
  },
  awaited: "Chỉ liệt kê khi cả hai công khai",
  gameAwaited: "Chờ ván gốc được công khai",
};
