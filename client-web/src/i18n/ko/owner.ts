import type { Messages } from "../en";

export const owner: Messages["owner"] = {
  actions: (game) => `메뉴: ${game}`,
  rename: "이름 바꾸기",
  name: "이름",
  nameHint: "이 이름은 나에게만 보입니다. 비워 두면 원래 이름으로 돌아갑니다.",
  regroup: "그룹으로 옮기기",
  group: "그룹",
  noGroup: "그룹 없음",
  yourGroups: "내 그룹",
  groupHint: "그룹을 고르거나 새 이름을 입력하세요. 그룹은 나에게만 보입니다.",
  hide: "숨기기",
  unhide: "숨김 해제",
  publish: "공개하기",
  withdraw: "공개 기보에서 내리기",
  remove: "삭제",
  notChanged: "바뀐 것이 없습니다",
  now: (audience) => `현재: ${audience}`,
  publishing: {
    title: "공개할까요?",
    action: "공개",
    effect: "대국자 이름, 해설과 함께 누구나 공개 기보에서 찾을 수 있게 됩니다.",
    played: "여기서 둔 대국은 두 대국자가 모두 공개해야 목록에 오릅니다.",
    study:
      "여기서 둔 대국의 연구는 그 대국이 공개된 동안에만 목록에 오릅니다. 지금은 공개되어 있지 않습니다.",
  },
  withdrawing: {
    title: "공개 기보에서 내릴까요?",
    action: "내리기",
    effect: "내 기보에는 그대로 남고, 공개 기보에서는 검색되지 않습니다.",
    played: "어느 대국자든 내릴 수 있습니다. 상대의 기보는 남지만, 상대 혼자서는 다시 공개할 수 없습니다.",
  },
  deleting: {
    title: "삭제할까요?",
    effect: "모든 기기의 내 기보와 공개 기보에서 사라집니다. 되돌릴 수 없습니다.",
    played: "여기서 둔 대국은 내 사본만 삭제됩니다. 상대의 사본은 그대로 남습니다.",
    study: "연구를 함께 만든 사람의 사본은 그대로 남습니다.",
  },
  hid: "숨겼습니다. 내 기보에서 ‘숨긴 기보 보기’를 누르면 다시 보입니다.",
};
