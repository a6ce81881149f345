import type { Messages } from "../en";

export const players: Messages["players"] = {
  title: "대국자",
  you: "나",
  opponent: "상대",
  numbered: (number) => `대국자 ${number}`,
  online: "접속 중",
  away: "자리 비움",
  captures: (stones) => `따낸 돌 ${stones}`,
  wins: (games) => `이긴 판: ${games}`,
  ties: (games) => `${games}무`,
  rename: "이름 바꾸기",
  watching: (count) => `${count}명 관전 중`,
  inOrder: (side) => (side === 0 ? "선공" : "후공"),
};
