import type { Messages } from "../en";

export const status: Messages["status"] = {
  yourTurn: "Đến lượt bạn",
  place: "Đến lượt bạn. Hãy đặt một quân.",
  placeAfterPass: "Đối thủ bỏ lượt. Hãy đặt quân, hoặc bỏ lượt để hòa.",
  placeOrRemove: "Đến lượt bạn. Hãy đặt quân. Bạn có thể ăn cặp được khoanh.",
  removeOrPass: "Bàn cờ đã kín. Hãy ăn cặp được khoanh, hoặc bỏ lượt.",
  done: "Bấm Xong để kết thúc lượt.",
  removeOrDone: "Ăn cặp được khoanh nếu muốn, rồi bấm Xong.",
  confirmPlace: (point) => `Chạm ${point} lần nữa để đặt quân.`,
  confirmRemove: (pair) => `Chạm lần nữa để ăn ${pair}.`,
  queued: "Nước đi sẽ được gửi khi có kết nối lại.",
  theirTurn: "Đang chờ đối thủ đi.",
  theyPlaced: "Đối thủ đã đặt quân và vẫn có thể ăn cặp chết.",
  toMove: (side) => `Đến lượt ${side}.`,
  placed: (side) => `${side} đã đặt quân và vẫn có thể ăn cặp chết.`,
  lookingBack: (move, moves) => `Nước ${move} trên ${moves}`,
  spectating: "Bạn đang xem. Để chơi, hãy mở liên kết mời hoặc liên kết riêng của bạn.",
  placeAs: (side) => `Bạn cầm ${side}. Hãy đặt một quân.`,
  placeNotForbidden: "Đến lượt bạn. Hãy đặt quân, tránh các điểm cấm được đánh dấu.",
  onlyPass: "Mọi điểm trống đều bị cấm, bạn phải bỏ lượt.",
  removeLate: "Bạn vẫn có thể ăn cặp được khoanh cho đến khi đối thủ đi.",
  inVariation: "Nước đã rút lại",
  away: (limit) => `Đối thủ vắng mặt. Sau ${limit} bạn có thể nhận thắng.`,
  overdue: (limit) => `Đối thủ đã vắng hơn ${limit}. Bạn có thể kết thúc ván hoặc chờ tiếp.`,
  swap2: {
    setStone: (number, side) =>
      `Đặt quân khai cuộc thứ ${number} trong 3: quân ${side === 0 ? "đen" : "trắng"}.`,
    yours: {
      choose_or_add: "Chọn màu, hoặc đặt thêm hai quân, trắng trước.",
      add_fifth: "Đặt quân thứ năm: quân đen.",
      choose: "Hãy chọn màu. Trắng đi tiếp.",
    },
    theirs: {
      first_three: "Đối thủ đang đặt ba quân khai cuộc.",
      choose_or_add: "Đối thủ đang cân nhắc chọn màu.",
      add_fifth: "Đối thủ đang đặt thêm hai quân.",
      choose: "Đối thủ đang chọn màu.",
    },
    watching: {
      first_three: "Người đi trước đang đặt ba quân khai cuộc.",
      choose_or_add: "Người đi sau đang cân nhắc chọn màu.",
      add_fifth: "Người đi sau đang đặt thêm hai quân.",
      choose: "Người đi trước đang chọn màu.",
    },
    guide: {
      first_three: "Swap2: đen, trắng, đen. Người đi sau được chọn màu, nên thế cờ cần cân bằng.",
      choose_or_add: "Swap2: cầm Đen, cầm Trắng, hoặc thêm hai quân rồi nhường quyền chọn.",
      add_fifth: "Swap2: sau quân thứ năm, người đi trước được chọn màu.",
      choose: "Swap2: chọn màu xong, Trắng đi và ván cờ tiếp tục như thường.",
    },
  },
};
