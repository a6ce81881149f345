import type { Messages } from "../en";

export const actions: Messages["actions"] = {
  kinds: {
    place: "착수",
    remove: "따내기",
    done: "완료",
    pass: "패스",
    choose: "선택",
    delegate: "사절",
    mark: "표시",
    agree: "동의",
    refuse: "거부",
    resign: "기권",
  },
  autoDone: "자동 완료",
  autoDoneHint: "따낼 쌍이 없으면 완료를 대신 눌러 줍니다",
  passTitle: "이번 차례를 패스할까요?",
  passText: "돌을 놓지 않고 넘깁니다. 두 사람이 연달아 패스하면 무승부입니다.",
  resignTitle: "기권할까요?",
  resignText: "상대가 이기게 됩니다.",
  take: (side) => `${side} 선택`,
  chat: "채팅",
  chatUnread: (lines) => `채팅, 읽지 않은 메시지 ${lines}개`,
  call: "통화",
  callSettings: "통화 설정",
  closeChat: "채팅 닫기",
};
