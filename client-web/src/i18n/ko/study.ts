import type { Messages } from "../en";

export const study: Messages["study"] = {
  states: { saved: "저장됨", saving: "저장 중…", offline: "오프라인, 연결되면 저장", failed: "저장 안 됨" },
  disconnected: "오프라인",
  readOnly: "보기 전용",
  here: (count) => `${count}명`,
  follow: "따라가기",
  followHint: "편집자가 보여 주는 수를 함께 봅니다",
  rejoin: "다시 함께 보기",
  original: "원본",
  yours: "내 연구 열기",
  unchanged: "이 기보는 바뀌지 않습니다. 덧붙인 내용은 내 연구로 저장됩니다.",
  share: "이 연구 공유",
  isPrivate: "비공개라서 이 링크는 주인의 브라우저에서만 열립니다.",
  link: "연구 링크",
  gameLink: "기보 링크",
  anyoneEdits: "링크가 있으면 누구나 편집",
  nowEditor: "이제 이 연구를 편집할 수 있습니다.",
  noLongerEditor: "이제 이 연구는 주인만 편집할 수 있습니다.",
  copy: {
    title: "내 사본을 만들까요?",
    text: "이 연구는 주인만 바꿀 수 있습니다. 내 사본에서는 무엇이든 두어 볼 수 있습니다.",
    action: "사본 만들기",
  },
  gone: "이 연구는 삭제되어 더는 저장할 수 없습니다.",
  notInExport: "아직 저장되지 않은 편집은 파일에 들어가지 않습니다.",
  notSaved: "바꾼 내용이 저장되지 않았습니다.",
};
