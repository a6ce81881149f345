import type { Messages } from "../en";

export const setup: Messages["setup"] = {
  game: "게임",
  games: {
    omok: { name: "오목", summary: "다섯 개를 이으면 승리. 가둔 두 돌은 따낼 수 있습니다." },
    freestyle: { name: "자유룰", summary: "다섯 개 이상 이으면 승리. 다른 규칙은 없습니다." },
    standard: { name: "표준룰", summary: "정확히 다섯 개만 승리. 여섯 개는 소용없습니다." },
    renju: { name: "렌주", summary: "대회에서 쓰는 규칙. 흑에게 금수가 있습니다." },
  },
  terms: {
    timed: (time) => `따내기 ${time}`,
    open: "상대가 둘 때까지 따내기",
    immediate: "즉시 따내기",
    swap2: "스왑2 오프닝",
    walls: (count) => `벽 ${count}개`,
    portals: (count) => `포털 ${count}쌍`,
    torus: "토러스",
    noClock: "시간 제한 없음",
    perMove: (time) => `한 수에 ${time}`,
    byoyomi: (periods) => `초읽기 ${periods}`,
  },
};
