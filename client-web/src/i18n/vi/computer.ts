import type { Messages } from "../en";

export const computer: Messages["computer"] = {
  name: "Máy",
  play: "Chơi với máy",
  seat: "Cho máy vào chơi",
  seatAs: (side) => `Cho máy cầm ${side}`,
  instead: "Chuyển sang chơi với máy",
  hasSeat: "Chỗ này đã được giao cho máy.",
  strength: "Sức cờ",
  exactStrength: "Sức cờ chính xác",
  ofStrength: (strength) => `Sức cờ ${strength}`,
  levels: { beginner: "Mới chơi", casual: "Vừa", strong: "Mạnh", master: "Cao thủ" },
  style: "Lối chơi",
  styles: { normal: "Thường", aggressive: "Tấn công", defensive: "Phòng thủ", troll: "Cù nhây" },
  styleHints: {
    normal: "Đi nước tốt nhất mà nó thấy.",
    aggressive: "Ưu tiên tấn công.",
    defensive: "Ưu tiên chặn.",
    troll: "Chơi để hòa, chỉ thắng khi buộc phải thắng.",
  },
  thinking: "Máy đang nghĩ…",
};
