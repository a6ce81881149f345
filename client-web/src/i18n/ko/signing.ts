import type { Messages } from "../en";

export const signing: Messages["signing"] = {
  open: "키",
  title: "서명과 키",
  lead: "서명은 어느 브라우저가 파일을 내보냈는지, 그 뒤로 파일이 바뀌지 않았는지를 보여 줍니다.",
  sign: "이 브라우저의 키로 서명",
  noKey: {
    insecure:
      "여기서는 내보내는 파일에 서명하지 않습니다. 브라우저는 https나 localhost에서만 서명하는데 이 페이지는 일반 http입니다. 가져오는 파일의 서명은 그대로 검사합니다.",
    unstored:
      "브라우저가 키를 저장하지 않아 내보내는 파일에 서명하지 않습니다. 가져오는 파일의 서명은 그대로 검사합니다.",
  },
  own: {
    title: "이 브라우저의 키",
    copy: "코드 복사",
    file: "공개 키 파일",
    hint: "내 기보를 가져갈 사람에게 코드나 파일을 전달하세요. 비밀 키는 복사하거나 내보낼 수 없고, 사이트 데이터를 지우면 사라집니다.",
  },
  trusted: {
    title: "신뢰하는 키",
    none: "아직 없습니다. 다른 사람의 키를 추가하면 그 사람이 내보낸 파일에 이름이 표시됩니다.",
    unnamed: "이름 없음",
    code: "키 코드",
    name: "키 주인",
    add: "이 키 신뢰",
    fromFile: "파일에서 추가",
    remove: (name) => `신뢰 해제: ${name}`,
    download: "목록 다운로드",
    added: (count) => `키 ${count}개를 신뢰합니다.`,
    bad: (count) => `키가 아닌 항목 ${count}개는 제외했습니다.`,
    noKey: "키가 아닙니다. 44자 코드, 공개 키 파일 또는 키 목록을 넣어 주세요.",
    isOwn: "이 브라우저의 키이므로 추가할 필요가 없습니다.",
    unstored: "브라우저가 이 목록을 저장하지 않습니다. 보관하려면 다운로드하세요.",
  },
  signature: {
    own: "이 브라우저의 키로 서명됨",
    trusted: "신뢰하는 키로 서명됨",
    named: (name) => `신뢰하는 키로 서명됨: ${name}`,
    unknown: "모르는 키로 서명됨",
    unsigned: "서명 없음",
    check: "키는 누구나 만들 수 있습니다. 주인에게서 같은 코드를 받았을 때만 신뢰하세요.",
  },
  keyFile: {
    holds: (file) => `${file}에는 기보가 아니라 공개 키가 들어 있습니다.`,
    trust: (count) => `키 ${count}개 신뢰`,
    trusted: "신뢰함",
  },
};
