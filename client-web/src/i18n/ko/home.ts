import type { Messages } from "../en";

export const home: Messages["home"] = {
  title: "친구와 오목 한 판",
  lead: "링크만 보내면 바로 시작합니다. 가입도 설치도 필요 없습니다.",
  play: "친구와 두기",
  yourGames: "내 대국",
  noGames: "아직 대국이 없습니다",
  noGamesHint: "이 브라우저에서 만들거나 참가한 대국이 여기에 표시됩니다.",
  versus: (name) => `${name} 님과의 대국`,
  unnamedGame: "친구와의 대국",
  openInvite: "초대 중인 대국",
  theirTurn: "상대 차례",
  hide: (game) => `숨기기: ${game}`,
  showHidden: (count) => `숨긴 대국 보기 (${count})`,
  games: "게임 선택",
  hosting: "내가 방장",
  hostedGame: "내가 연 대국",
  waitingForPlayers: "대국자를 기다리는 중",
  cancelled: "취소됨",
  toMove: (side) => `${side} 차례`,
  showAll: (count) => `모두 보기 (${count})`,
  showFewer: "접기",
  ways: {
    mine: "끝난 대국, 연구, 가져온 파일을 모아 봅니다.",
    public: "대국자, 게임, 날짜, 해설로 찾아봅니다.",
    position: "돌을 놓고 다음에 어디에 두었는지 봅니다.",
  },
};
