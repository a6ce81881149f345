import type { Messages } from "../en";

export const password: Messages["password"] = {
  room: {
    title: "새 대국 비밀번호",
    lead: "이 사이트에서 대국을 만들려면 운영자가 정한 비밀번호가 필요합니다. 친구는 비밀번호 없이 참가하거나 관전할 수 있습니다.",
    go: "대국 만들기",
  },
  publishing: {
    title: "공개 비밀번호",
    lead: "가져온 기보와 연구를 공개하려면 운영자가 정한 비밀번호가 필요합니다.",
    go: "공개",
  },
  live: {
    title: "라이브 비밀번호",
    lead: "이 사이트에서 라이브를 하려면 운영자가 정한 비밀번호가 필요합니다. 시청자는 비밀번호가 필요 없습니다.",
    go: "라이브 시작",
  },
  label: "비밀번호",
  remembered: "이 브라우저가 비밀번호를 기억합니다.",
  wrong: "비밀번호가 맞지 않습니다. 사이트 운영자에게 확인해 주세요.",
};
