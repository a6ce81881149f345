import type { Messages } from "../en";

export const record: Messages["record"] = {
  kinds: { free: "Đặt quân tự do", other: "Loại cờ khác" },
  noResult: "Không có kết quả",
  tie: "Hòa",
};
