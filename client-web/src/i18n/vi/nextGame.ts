import type { Messages } from "../en";

export const nextGame: Messages["nextGame"] = {
  kinds: { rematch: "Đấu lại", new_game: "Ván mới", swap: "Đổi màu" },
  youGet: (side) => `Bạn cầm ${side}`,
  youOffer: (kind) => `Bạn đã đề nghị: ${kind}`,
  theyOffer: (kind) => `Đối thủ đề nghị: ${kind}`,
  sideOffers: (side, kind) => `${side} đề nghị: ${kind}`,
  accept: "Đồng ý",
  decline: "Từ chối",
  withdraw: "Rút lại",
  declined: "Đối thủ đã từ chối.",
  withdrawn: "Đối thủ đã rút lại đề nghị.",
  stay: "Ở lại đây để xem ván tiếp theo.",
};
