import type { Messages } from "../en";

export const record: Messages["record"] = {
  kinds: { free: "자유 배치", other: "기타 게임" },
  noResult: "결과 없음",
  tie: "무승부",
};
