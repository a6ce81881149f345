import type { Messages } from "../en";

export const offers: Messages["offers"] = {
  takeback: "무르기",
  draw: "무승부",
  drawTitle: "무승부를 제안할까요?",
  drawText: "제안은 다음 수가 놓일 때까지 유효합니다.",
  offerDraw: "무승부 제안",
  open: {
    draw: {
      yours: (move) => `${move}수째에 무승부를 제안했습니다.`,
      theirs: (move) => `상대가 ${move}수째에 무승부를 제안합니다.`,
      watched: (side, move) => `${side}이 ${move}수째에 무승부를 제안합니다.`,
    },
    takeback: {
      start: "처음으로",
      move: (move) => `${move}수째로`,
      yours: (place) => `${place} 물러 달라고 했습니다.`,
      theirs: (place) => `상대가 ${place} 물러 달라고 합니다.`,
      theirsWithReply: (place) => `상대가 ${place} 물러 달라고 합니다. 내 응수도 취소됩니다.`,
      watched: (side, place) => `${side}이 ${place} 물러 달라고 합니다.`,
    },
  },
  answerKey: "O를 눌러 답하세요.",
  answerKeyInField: "Escape를 누른 뒤 O를 눌러 답하세요.",
  lapsed: "대국이 진행되어 제안이 사라졌습니다.",
  takenBack: "수를 물렀습니다.",
  abort: "대국 취소",
  abortTitle: "이 대국을 취소할까요?",
  abortText: "승패 없이 끝나고 전적은 그대로입니다.",
  claimWin: "승리 선언",
  claimDraw: "무승부 처리",
};
