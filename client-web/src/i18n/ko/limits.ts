import type { Messages } from "../en";

export const limits: Messages["limits"] = {
  reached: {
    requests: (most) => `이 네트워크가 서버의 연속 요청 한도(${most}회)에 이르렀습니다.`,
    new_rooms: (most) => `이 네트워크가 연달아 만들 수 있는 방의 한도(${most}개)에 이르렀습니다.`,
    new_studies: (most) => `이 네트워크가 연달아 만들 수 있는 연구의 한도(${most}개)에 이르렀습니다.`,
    files: (most) => `이 네트워크가 연속 가져오기·내보내기 한도(${most}회)에 이르렀습니다.`,
    storage: (most) => `이 네트워크가 하루에 저장할 수 있는 대국과 연구의 한도(${most} MiB)에 이르렀습니다.`,
    wrong_passwords: (most) =>
      `이 네트워크에서 비밀번호를 ${most}번 틀려서, 맞는 비밀번호도 기다려야 합니다.`,
    sockets: (most) => `이 네트워크가 동시에 열 수 있는 실시간 페이지의 한도(${most}개)에 이르렀습니다.`,
    connections: (most) => `이 네트워크가 서버의 동시 연결 한도(${most}개)에 이르렀습니다.`,
    messages: (most) => `이 페이지가 연속 동작 한도(${most}회)에 이르렀습니다.`,
    chat: (most) => `연속 메시지 한도(${most}개)에 이르렀습니다.`,
    signals: (most) => `이 페이지가 연속 중계 한도인 ${most} KiB에 이르렀습니다.`,
    crowd_chat: (most) => `이 방의 관전자들이 연속 메시지 한도(${most}개)에 이르렀습니다.`,
  },
  retry: (when) => `${when}에 다시 시도해 주세요.`,
};
