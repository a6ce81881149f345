import type { Messages } from "../en";

export const saved: Messages["saved"] = {
  title: "대국 목록",
  where: "이 브라우저에만 저장됩니다. 다른 곳에도 보관하려면 내보내세요.",
  noneHint:
    "첫 수를 두면 여기에 저장됩니다. Gomoku Board나 다른 프로그램의 기보는 그곳에서 내보낸 파일을 가져오거나 여기에 끌어다 놓으세요.",
  searchHint: "이름, 대국자, 그룹",
  all: "전체",
  onBoard: "열려 있음",
  unfinished: "두는 중",
  playOn: "이어서 두기",
  unreadable: "이 버전에서는 읽을 수 없음",
  label: "이름과 그룹",
  duplicate: "사본 만들기",
  copyOf: (name) => `${name} (사본)`,
  exportAll: "모두 내보내기",
  exportThese: "이 기보들 내보내기",
  deleteThese: "이 기보들 삭제",
  deleted: (what) => `삭제함: ${what}`,
  imported: (games) => `가져옴: ${games}`,
  undo: "되돌리기",
  openGame: "기보 열기",
  known: (games) => `같거나 더 새로운 버전이 이미 있음: ${games}`,
  storing: "저장하는 중…",
  earlier: {
    replaced: (names) => `내 기보가 파일의 버전으로 바뀌었습니다: ${names}`,
    keep: "내 버전도 남기기",
    kept: "둘 다 남겼습니다",
    nameOf: (name) => `${name} (이전 버전)`,
  },
  keptBoth: (games) => `해설이나 규칙처럼 파일에 없는 내용이 든 이전 버전은 함께 남겨 두었습니다: ${games}.`,
  onlyUnicode:
    "여기서는 글자를 유니코드로 읽습니다. 이름과 해설이 제대로 보이게 하려면 파일을 UTF-8로 저장하세요.",
  unreadableLeftOut: (games) => `이 버전에서 읽을 수 없어 제외함: ${games}.`,
  storage: {
    full: "브라우저의 저장 공간이 가득 차 변경 내용이 저장되지 않습니다. 이 탭이 열려 있는 동안에는 남아 있습니다. 기보를 내보내거나 일부를 삭제해 공간을 확보하세요.",
    disabled:
      "브라우저가 기보 저장을 허용하지 않습니다. 이 탭을 닫거나 새로 고치기 전까지만 남습니다. 보관하려면 내보내세요.",
  },
};
