import type { Messages } from "../en";

export const board: Messages["board"] = {
  name: (size) => `Bàn cờ ${size} nhân ${size}`,
  keys: "Dùng phím mũi tên để chọn điểm và Enter để đi. Nhấn dấu gạch chéo để gõ tọa độ.",
  readKeys: "Phím B đọc bàn cờ, phím T đọc thời gian.",
  empty: "trống",
  noStones: "chưa có quân",
  latest: (point) => `Nước vừa đi: ${point}.`,
  inDeadPair: "thuộc một cặp chết",
  wall: "tường",
  portal: (pair, partner) => `cổng ${pair}, dẫn tới ${partner}`,
  wallsAt: (points) => `Tường: ${points}.`,
  portalJoins: (pair, ends) => `Cổng ${pair}: ${ends}.`,
  torus: "Bàn hình xuyến: mỗi mép nối với mép đối diện.",
  whichPair: "Ăn cặp nào?",
  typePoint: "Gõ tọa độ",
  typeExample: "h8 hoặc 37",
  play: "Đi",
  noSuchPoint: (last, points) => `Hãy gõ một điểm từ A1 đến ${last}, hoặc một số từ 1 đến ${points}.`,
};
