import type { Messages } from "../en";

export const clocks: Messages["clocks"] = {
  name: "Đồng hồ",
  daysAndHours: (days, hours) => `${days} ngày ${hours}h`,
  periods: (count) => `Còn ${count} hiệp phụ`,
  ofSeconds: (count, seconds) => `${count}×${seconds} giây`,
  ofMinutes: (count, minutes) => `${count}×${minutes} phút`,
  left: (count) => `còn ${count} hiệp`,
  low: "Bạn sắp hết giờ.",
  window: "Số giây còn lại trước khi chuyển lượt",
  windowOpens: (seconds) => `Lượt của bạn kết thúc sau ${seconds} giây.`,
  give: (seconds) => `Tặng ${seconds} giây`,
  gave: (seconds) => `Bạn đã tặng đối thủ ${seconds} giây.`,
  given: (seconds) => `Đối thủ tặng bạn ${seconds} giây.`,
  sideGiven: (side, seconds) => `${side} được tặng ${seconds} giây.`,
};
