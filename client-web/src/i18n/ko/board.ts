import type { Messages } from "../en";

export const board: Messages["board"] = {
  name: (size) => `오목판, 가로 ${size}줄 세로 ${size}줄`,
  keys: "방향키로 자리를 고르고 Enter로 둡니다. 슬래시를 누르면 좌표를 입력할 수 있습니다.",
  readKeys: "B를 누르면 판을, T를 누르면 남은 시간을 읽어 줍니다.",
  empty: "빈 자리",
  noStones: "돌 없음",
  latest: (point) => `마지막 수: ${point}.`,
  inDeadPair: "죽은 쌍",
  wall: "벽",
  portal: (pair, partner) => `${pair}번 포털, 반대쪽은 ${partner}`,
  wallsAt: (points) => `벽: ${points}.`,
  portalJoins: (pair, ends) => `${pair}번 포털: ${ends}.`,
  torus: "토러스: 각 가장자리가 맞은편과 이어집니다.",
  whichPair: "어느 쌍을 따낼까요?",
  typePoint: "좌표 입력",
  typeExample: "h8 또는 37",
  play: "두기",
  noSuchPoint: (last, points) => `A1부터 ${last}까지의 좌표나 1부터 ${points}까지의 번호를 입력하세요.`,
};
