import type { Messages } from "../en";

export const record: Messages["record"] = {
  kinds: { free: "자유 배치", other: "기타 게임" },
  noResult: "결과 없음",
  tie: "무승부",
  untitled: { played: "제목 없는 대국", imported: "제목 없는 대국", study: "제목 없는 연구" },
  study: "연구",
  studyOf: (game) => `연구: ${game}`,
  games: (count) => `기보 ${count.toLocaleString("ko")}개`,
  moves: (count) => `${count}수`,
  moveOf: (move, count) => `${count}수 중 ${move}수`,
  round: (round) => `${round}라운드`,
  added: (day) => `${day} 추가`,
  inVariations: (count) => `변화 포함 ${count}수`,
  commented: "해설 있음",
  hidden: "숨김",
  access: { public: "공개", unlisted: "링크 공개", private: "비공개" },
  audience: {
    public: "공개 기보에 있어 누구나 찾을 수 있습니다.",
    unlisted: "목록에는 없지만 링크가 있으면 누구나 열 수 있습니다.",
    private: "나만 열 수 있습니다.",
    players: "대국자만 열 수 있습니다.",
    awaited: "상대도 공개해야만 목록에 오릅니다.",
    gameAwaited: "원본 대국이 공개된 동안에만 목록에 오르며, 그러려면 두 대국자가 모두 공개해야 합니다.",
  },
  awaited: "둘 다 공개해야 목록에 오름",
  gameAwaited: "원본 대국의 공개를 기다리는 중",
};
