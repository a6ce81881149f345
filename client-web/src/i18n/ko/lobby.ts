import type { Messages } from "../en";

export const lobby: Messages["lobby"] = {
  inviteTitle: "친구 초대",
  inviteLead: "이 링크를 보내세요. 친구가 참가하면 대국이 시작됩니다.",
  waiting: "친구를 기다리는 중",
  ownInvite: "내가 만든 초대 링크입니다. 내 자리는 이미 있으니 친구에게 보내 주세요.",
  inviteElsewhere: "초대 링크는 이 대국을 만든 브라우저에 있습니다. 그곳에서 보내 주세요.",
  youPlay: (side) => `내 돌은 ${side}`,
  invitedBy: (name) => `${name} 님이 대국에 초대했습니다`,
  invited: "대국에 초대받았습니다",
  noClock: "시간 제한 없음",
  join: "대국 참가",
  watch: "관전하기",
  usedTitle: "이미 사용된 초대입니다",
  used: "대국은 관전할 수 있습니다. 다른 브라우저나 메신저 앱 안에서 직접 참가했었다면 자리를 돌려 달라고 요청하세요.",
  askBack: "내 자리 돌려받기",
  askingTitle: "상대의 승인을 기다리는 중",
  asking: "상대가 승인하면 바로 자리를 돌려받습니다.",
  askingAway: "상대가 지금 자리에 없습니다. 대국을 열어 달라고 알려 주세요.",
  continueTitle: "이 기기에서 이어 두기",
  continueLead: "이 개인 링크로 내 자리에 앉을 수 있습니다. 다른 기기에서도 계속 둘 수 있습니다.",
  continueHere: "여기서 이어 두기",
  notNow: "나중에",
  notStartedTitle: "아직 대국이 시작되지 않았습니다",
  notStarted: "두 번째 대국자가 참가하면 바로 여기에 표시됩니다.",
  lostInvite:
    "두러 오셨나요? 처음 받은 초대 링크를 다시 열어 주세요. 메신저의 ‘다른 브라우저로 열기’는 링크 일부를 빠뜨리니 메시지에서 링크를 직접 복사하세요.",
  takeSeat: "내 대국입니다",
  unknownTitle: "대국을 찾을 수 없습니다",
  privateTitle: "비공개 대국입니다",
  unsaved:
    "이 브라우저에는 아무것도 저장되지 않습니다. 탭을 닫은 뒤 돌아오려면 공유 메뉴의 개인 링크를 보관하세요.",
};
