import type { Messages } from "../en";

export const seatRequest: Messages["seatRequest"] = {
  text: "초대 링크를 가진 누군가가 상대의 자리를 요청했습니다.",
  holderOnline: "상대가 아직 접속해 있으니 먼저 확인해 보세요.",
  holderAway: "상대가 자리에 없습니다. 브라우저를 바꾼 것일 수 있습니다.",
  approve: "자리 넘겨주기",
  decline: "거절",
  forHost: (name) => `초대 링크를 가진 누군가가 ${name}의 자리를 요청했습니다.`,
  playerOnline: "그 대국자가 아직 접속해 있으니 먼저 확인해 보세요.",
  playerAway: "그 대국자가 자리에 없습니다. 브라우저를 바꾼 것일 수 있습니다.",
};
