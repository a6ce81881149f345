import type { Messages } from "../en";

export const clocks: Messages["clocks"] = {
  name: "Đồng hồ",
  daysAndHours: (days, hours) => `${days} ngày ${hours} giờ`,
  periods: (count) => `Còn ${count} hiệp phụ`,
  low: "Bạn sắp hết giờ.",
  window: "Số giây còn lại trước khi chuyển lượt",
  windowOpens: (seconds) => `Lượt của bạn kết thúc sau ${seconds} giây.`,
  give: (seconds) => `Tặng ${seconds} giây`,
  gave: (seconds) => `Bạn đã tặng đối thủ ${seconds} giây.`,
  given: (seconds) => `Đối thủ tặng bạn ${seconds} giây.`,
  sideGiven: (side, seconds) => `${side} được tặng ${seconds} giây.`,
};
