import type { Messages } from "../en";

export const files: Messages["files"] = {
  notes: {
    rules: (rules) => `파일에 게임 종류가 적혀 있지 않아 ${rules} 기보로 읽었습니다.`,
    size: (size) => `파일에 판 크기가 적혀 있지 않아 ${size} 판으로 읽었습니다.`,
    encoding: (encoding) =>
      `파일의 글자를 ${encoding} 인코딩으로 읽었습니다. 이름이 제대로 보이는지 확인해 주세요.`,
    portals: (count) => `배치 규칙에 어긋나는 포털 ${count}쌍을 뺐습니다.`,
    oblong: (size) => `${size} 판입니다. 정사각형 판의 나머지는 벽으로 채웠습니다.`,
    damaged: "파일의 글자 일부를 읽지 못해 � 기호로 표시합니다.",
    earlyEnd: (line) => `${line}번째 줄이 착수가 아니어서 기보가 거기서 끝납니다. 그 뒤의 수는 뺐습니다.`,
    cutShort: "파일이 중간에 잘렸습니다. 남아 있는 부분만 읽었고 나머지는 빠져 있습니다.",
    properties: (names) => `여기서 쓰지 않는 속성은 뺐습니다: ${names}.`,
    signed: (key) => `${key} 키로 서명된 파일입니다.`,
  },
  game: (number) => `${number}번째 기보`,
  line: (line, column) => `${line}행 ${column}열`,
  byte: (byte) => `${byte}바이트 위치`,
  faults: {
    unreadable: "파일을 끝까지 읽지 못했습니다.",
    unknown_format: "Tengen이 읽을 수 있는 형식의 기보가 아닙니다.",
    no_games: "기보가 들어 있지 않습니다.",
    unfinished: "기보가 중간에 끊겼습니다. 파일 뒷부분이 잘렸을 수 있습니다.",
    malformed: "형식에 맞지 않는 내용이 있습니다.",
    off_board: "판을 벗어난 점이 있습니다.",
    bad_board: "이 게임에서 쓸 수 없는 판 크기, 벽 또는 포털입니다.",
    too_large: "Tengen이 받을 수 있는 크기를 넘습니다.",
    too_many_nodes: "수와 변화가 Tengen의 한도보다 많습니다.",
    too_deep: "Tengen의 한도보다 긴 수순이 있습니다.",
    newer_version: "더 새로운 버전의 형식으로 저장된 파일입니다.",
    bad_signature: "서명이 맞지 않습니다. 서명한 뒤에 파일이 바뀌었습니다.",
  },
};
