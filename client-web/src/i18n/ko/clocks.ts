import type { Messages } from "../en";

export const clocks: Messages["clocks"] = {
  name: "남은 시간",
  daysAndHours: (days, hours) => `${days}일 ${hours}시간`,
  periods: (count) => `초읽기 ${count}회 남음`,
  ofSeconds: (count, seconds) => `${seconds}초 ${count}회`,
  ofMinutes: (count, minutes) => `${minutes}분 ${count}회`,
  left: (count) => `${count}회 남음`,
  low: "시간이 얼마 남지 않았습니다.",
  window: "차례가 넘어가기까지 남은 초",
  windowOpens: (seconds) => `${seconds}초 뒤에 차례가 넘어갑니다.`,
  give: (seconds) => `${seconds}초 주기`,
  gave: (seconds) => `상대에게 ${seconds}초를 주었습니다.`,
  given: (seconds) => `상대가 ${seconds}초를 주었습니다.`,
  sideGiven: (side, seconds) => `${side}이 ${seconds}초를 받았습니다.`,
};
