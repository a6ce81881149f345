import type { Messages } from "../en";

export const home: Messages["home"] = {
  title: "친구와 오목 한 판",
  lead: "링크만 보내면 바로 시작합니다. 가입도 설치도 필요 없습니다.",
  play: "친구와 두기",
  omokSummary: "다섯 개를 이으면 승리. 가둔 두 돌은 따낼 수 있습니다.",
  options: "대국 설정",
  size: "판 크기",
  colour: "내 돌",
  random: "무작위",
  yourGames: "내 대국",
  noGames: "아직 대국이 없습니다",
  noGamesHint: "이 브라우저에서 만들거나 참가한 대국이 여기에 표시됩니다.",
  versus: (name) => `${name} 님과의 대국`,
  unnamedGame: "친구와의 대국",
  openInvite: "초대 중인 대국",
  theirTurn: "상대 차례",
  hide: (game) => `숨기기: ${game}`,
  showHidden: (count) => `숨긴 대국 보기 (${count})`,
};
