import type { Messages } from "../en";

export const players: Messages["players"] = {
  title: "Người chơi",
  you: "Bạn",
  opponent: "Đối thủ",
  numbered: (number) => `Người ${number}`,
  online: "Trực tuyến",
  away: "Vắng mặt",
  captures: (stones) => `Đã ăn ${stones}`,
  wins: (games) => `Số ván thắng: ${games}`,
  ties: (games) => `${games} ván hòa`,
  rename: "Đổi tên",
  watching: (count) => `${count} người xem`,
  inOrder: (side) => (side === 0 ? "Người đi trước" : "Người đi sau"),
};
