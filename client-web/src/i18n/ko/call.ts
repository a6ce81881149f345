import type { Messages } from "../en";

export const call: Messages["call"] = {
  title: "음성·영상 통화",
  lead: "상대가 수락하기 전에는 아무것도 시작되지 않습니다.",
  shows: "통화하면 서로의 네트워크 주소가 보입니다.",
  voiceCall: "음성 통화",
  videoCall: "영상 통화",
  voiceOnly: "음성만",
  asksVoice: (name) => `${name} 님이 음성 통화를 요청합니다.`,
  asksVideo: (name) => `${name} 님이 영상 통화를 요청합니다.`,
  opening: "브라우저의 허락을 기다리는 중…",
  calling: "거는 중…",
  on: "통화 중",
  theyMuted: (name) => `${name}: 음소거`,
  mute: "음소거",
  unmute: "음소거 해제",
  cameraOn: "카메라 켜기",
  cameraOff: "카메라 끄기",
  hangUp: "끊기",
  devices: "장치 고르기",
  microphone: "마이크",
  camera: "카메라",
  speaker: "스피커",
  noSpeakerChoice: "이 브라우저에서는 스피커를 고를 수 없습니다. 기기의 소리 설정에서 고르세요.",
  ownPicture: "내 카메라",
  theirPicture: (name) => `카메라: ${name}`,
  notices: {
    insecure:
      "여기서는 통화할 수 없습니다. 브라우저는 https에서만 마이크를 허용하는데, 이 사이트는 일반 http를 씁니다.",
    unsupported: "이 브라우저는 통화를 지원하지 않거나 통화 기능이 꺼져 있습니다.",
    microphone_refused:
      "브라우저가 마이크 사용을 허락받지 못했습니다. 주소창 옆에서 허용한 뒤 다시 해 보세요.",
    microphone_missing: "마이크를 찾지 못했습니다. 연결한 뒤 다시 해 보세요.",
    microphone_busy: "마이크가 켜지지 않습니다. 다른 프로그램이 쓰고 있을 수 있습니다.",
    camera_refused:
      "브라우저가 카메라 사용을 허락받지 못해 음성만 보냅니다. 주소창 옆에서 허용할 수 있습니다.",
    camera_missing: "카메라를 찾지 못해 음성만 보냅니다.",
    camera_busy: "카메라가 켜지지 않아 음성만 보냅니다. 다른 프로그램이 쓰고 있을 수 있습니다.",
    speaker: "그 스피커로는 소리를 낼 수 없습니다. 다른 스피커를 고르세요.",
    declined: "통화가 거절되었습니다.",
    unanswered: "상대가 받지 않았습니다.",
    missed: "부재중 통화가 있습니다.",
    ended: "통화가 끝났습니다.",
    failed:
      "통화가 두 네트워크를 통과하지 못했습니다. 운영자가 TURN 서버를 두면 해결됩니다. 대국은 계속됩니다.",
    unable: "상대의 브라우저는 여기서 통화할 수 없습니다.",
  },
};
