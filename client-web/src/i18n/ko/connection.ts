import type { Messages } from "../en";

export const connection: Messages["connection"] = {
  connecting: "연결 중…",
  lost: "연결이 끊겼습니다. 다시 연결하는 중…",
  unreachable: "서버가 응답하지 않습니다. 계속 시도하는 중…",
  blocked:
    "서버는 응답하지만 실시간 연결이 되지 않습니다. 프록시나 네트워크가 WebSocket을 막고 있을 수 있습니다. 계속 시도하는 중…",
  back: "다시 연결되었습니다",
  outdated: "Tengen이 업데이트되었습니다. 새로고침하면 대국을 그대로 이어 갈 수 있습니다.",
};
