import type { Messages } from "../en";

export const computerAccess: Messages["computerAccess"] = {
  opponent: "상대",
  opponents: { friend: "친구", computer: "컴퓨터" },
  everyOther: "컴퓨터가 나머지 자리에 모두 앉고, 대국이 바로 시작됩니다.",
  itself: "컴퓨터가 모든 편을 두고, 나는 관전합니다.",
  keepsSeat: "이 방의 모든 대국에서 컴퓨터가 이 자리에 앉으며, 이 자리의 초대는 쓸 수 없게 됩니다.",
  title: "여기서 컴퓨터와 둘까요?",
  lead: "같은 컴퓨터와 이 브라우저에서 둘 수 있습니다. 다만 다른 사람은 관전하거나 참가할 수 없습니다.",
  playHere: "이 기기에서 두기",
  keyTitle: "또는 운영자에게 키 등록을 요청하세요",
  send: "이 코드를 서버 운영자에게 보내세요. 브라우저의 공개 키이며 비밀이 아닙니다.",
  sendTo: (contact) => `브라우저의 공개 키인 이 코드를 서버 운영자에게 보내세요: ${contact}`,
  noKey: {
    insecure:
      "여기서는 키를 만들 수 없습니다. 키에는 https나 localhost가 필요한데, 이 페이지는 일반 http입니다.",
    unstored: "이 브라우저가 키를 저장하지 않아 여기서는 키를 만들 수 없습니다.",
  },
};
