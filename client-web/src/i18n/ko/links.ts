import type { Messages } from "../en";

export const links: Messages["links"] = {
  share: "공유",
  title: "대국 공유",
  invite: "초대 링크",
  inviteHint: "이 링크로 가장 먼저 참가한 사람이 상대가 됩니다.",
  usedInviteHint: "자리를 잃은 친구는 이 링크로 자리를 돌려 달라고 요청할 수 있습니다.",
  watch: "관전 링크",
  watchHint: "누구나 볼 수 있지만 둘 수는 없습니다.",
  game: "이 대국의 링크",
  gameHint: "이 방에서 다음 대국을 두어도 항상 이 대국이 열립니다.",
  privateGameHint: "비공개 대국실이므로 대국자만 이 링크를 열 수 있습니다.",
  resume: "다른 기기에서 이어 두기",
  resumeHint: "남에게 보내지 마세요. 이 링크가 있으면 누구나 나 대신 둘 수 있습니다.",
  reveal: "내 개인 링크 보기",
  copy: "복사",
  copied: "복사됨",
  copyByHand: "브라우저가 복사를 막았습니다. 링크를 선택해 두었으니 직접 복사해 주세요.",
  qr: "QR 코드",
  qrHint: "휴대폰 카메라로 코드를 비춰 보세요.",
  reach: {
    computer: "이 링크는 이 컴퓨터에서만 열립니다.",
    network: "이 링크는 같은 네트워크(Wi-Fi 등)에서만 열립니다.",
  },
  distantFriend: "친구가 다른 곳에 있나요?",
  distantFriendHint:
    "친구가 접속할 수 있는 서버 주소가 필요합니다. 터널, 공유 VPN 또는 포트 포워딩을 설정한 뒤 그 주소로 서버를 시작하세요.",
  inviteFor: (player) => `${player} 초대 링크`,
  hostResumeHint: "남에게 보내지 마세요. 이 링크가 있으면 누구나 방장 권한을 갖습니다.",
  noOverlay: "비공개 방에는 OBS용 오버레이가 없습니다. 그 링크가 있으면 누구나 볼 수 있기 때문입니다.",
  overlay: "OBS용 오버레이",
};
