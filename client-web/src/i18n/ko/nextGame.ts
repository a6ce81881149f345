import type { Messages } from "../en";

export const nextGame: Messages["nextGame"] = {
  kinds: { rematch: "재대국", new_game: "새 대국", swap: "흑백 교대" },
  youGet: (side) => `내가 ${side}`,
  youOffer: (kind) => `내 제안: ${kind}`,
  theyOffer: (kind) => `상대의 제안: ${kind}`,
  sideOffers: (side, kind) => `${side}의 제안: ${kind}`,
  accept: "수락",
  decline: "거절",
  withdraw: "제안 취소",
  declined: "상대가 거절했습니다.",
  withdrawn: "상대가 제안을 취소했습니다.",
  stay: "여기서 기다리면 다음 대국도 볼 수 있습니다.",
};
