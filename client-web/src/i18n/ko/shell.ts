import type { Messages } from "../en";

export const shell: Messages["shell"] = {
  howToPlay: "게임 방법",
  language: "언어",
  privacy: "개인정보",
  notFoundTitle: "페이지를 찾을 수 없습니다",
  notFound: "이 주소에는 아무것도 없습니다. 받은 링크라면 중간에 잘리지 않았는지 확인해 주세요.",
  crashTitle: "문제가 생겼습니다",
  crash: "페이지에 오류가 났습니다. 대국은 저장되어 있으니 새로고침하면 이어서 둘 수 있습니다.",
  notLoadedTitle: "페이지를 불러오지 못했습니다",
  archive: { title: "기보", tabs: { public: "공개 기보", mine: "내 기보", position: "국면 검색" } },
};
