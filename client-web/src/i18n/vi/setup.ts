import type { Messages } from "../en";

export const setup: Messages["setup"] = {
  game: "Loại cờ",
  games: {
    omok: { name: "Cờ Omok", summary: "Năm quân liền hàng là thắng. Kẹp được một cặp thì có thể ăn." },
    freestyle: { name: "Caro tự do", summary: "Từ năm quân liền hàng là thắng. Chỉ vậy thôi." },
    standard: { name: "Caro chuẩn", summary: "Đúng năm quân mới thắng. Sáu quân không tính." },
    renju: { name: "Cờ Renju", summary: "Luật thi đấu. Đen có những điểm bị cấm." },
  },
  terms: {
    timed: (time) => `${time} để ăn quân`,
    open: "Ăn đến khi đối thủ đi",
    immediate: "Ăn quân ngay",
    swap2: "Khai cuộc Swap2",
    walls: (count) => `${count} ô tường`,
    portals: (count) => `${count} cặp cổng`,
    torus: "Hình xuyến",
    noClock: "Không tính giờ",
    perMove: (time) => `${time} mỗi nước`,
    byoyomi: (periods) => `byo-yomi ${periods}`,
  },
};
