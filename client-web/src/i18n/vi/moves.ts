import type { Messages } from "../en";

export const moves: Messages["moves"] = {
  title: "Các nước đi",
  record: "Ván cờ và các nước đi",
  first: "Nước đầu",
  previous: "Nước trước",
  next: "Nước sau",
  last: "Nước cuối",
  backToLive: "Về thế cờ hiện tại",
  backToEnd: "Về cuối ván",
  placed: (side, point) => `${side} đi ${point}.`,
  removed: (side, pair) => `${side} ăn ${pair}.`,
  passed: (side) => `${side} bỏ lượt.`,
  started: "Ván cờ bắt đầu.",
  deadPairs: (pairs) => `Bạn có thể ăn: ${pairs}.`,
  chose: (player, side) => `${player} chọn ${side}.`,
  took: (side) => `Chọn ${side}`,
  undone: "Các nước đã rút lại",
  forbiddenPoints: (points) => `Điểm cấm: ${points}.`,
  points: { wall: "tường", portal: (partner) => `cổng dẫn tới ${partner}`, forbidden: "điểm cấm của Đen" },
};
