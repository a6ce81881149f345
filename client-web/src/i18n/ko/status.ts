import type { Messages } from "../en";

export const status: Messages["status"] = {
  yourTurn: "내 차례",
  place: "내 차례입니다. 돌을 놓으세요.",
  placeAfterPass: "상대가 패스했습니다. 돌을 놓으세요. 패스하면 무승부입니다.",
  placeOrRemove: "내 차례입니다. 돌을 놓으세요. 표시된 쌍은 따낼 수 있습니다.",
  removeOrPass: "판이 가득 찼습니다. 표시된 쌍을 따내거나 패스하세요.",
  done: "완료를 눌러 차례를 넘기세요.",
  removeOrDone: "원하면 표시된 쌍을 따낸 뒤 완료를 누르세요.",
  confirmPlace: (point) => `${point} 자리를 한 번 더 누르면 돌을 놓습니다.`,
  confirmRemove: (pair) => `한 번 더 누르면 ${pair} 쌍을 따냅니다.`,
  queued: "다시 연결되면 이 수를 보냅니다.",
  theirTurn: "상대의 수를 기다리는 중입니다.",
  theyPlaced: "상대가 돌을 놓았습니다. 아직 죽은 쌍을 따낼 수 있습니다.",
  toMove: (side) => `${side} 차례입니다.`,
  placed: (side) => `${side}이 돌을 놓았습니다. 아직 죽은 쌍을 따낼 수 있습니다.`,
  lookingBack: (move, moves) => `${moves}수 중 ${move}수째`,
  spectating: "관전 중입니다. 직접 두려면 초대 링크나 개인 링크를 여세요.",
};
