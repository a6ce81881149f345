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
};
