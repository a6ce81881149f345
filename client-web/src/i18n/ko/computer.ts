import type { Messages } from "../en";

export const computer: Messages["computer"] = {
  name: "컴퓨터",
  play: "컴퓨터와 두기",
  seat: "컴퓨터 앉히기",
  seatAs: (side) => `${side} 자리에 컴퓨터 앉히기`,
  instead: "대신 컴퓨터와 두기",
  hasSeat: "이 자리에는 컴퓨터가 앉았습니다.",
  strength: "실력",
  exactStrength: "실력 세부 조정",
  ofStrength: (strength) => `실력 ${strength}`,
  levels: { beginner: "입문", casual: "보통", strong: "강함", master: "고수" },
  style: "기풍",
  styles: { normal: "기본", aggressive: "공격형", defensive: "수비형", troll: "장난꾼" },
  styleHints: {
    normal: "보이는 가장 좋은 수를 둡니다.",
    aggressive: "공격을 우선합니다.",
    defensive: "막기를 우선합니다.",
    troll: "무승부를 노리고, 어쩔 수 없을 때만 이깁니다.",
  },
  thinking: "컴퓨터가 생각 중입니다…",
};
