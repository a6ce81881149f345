export const clocks = {
  name: "Clock",
  daysAndHours: (days: number, hours: number) => `${days}d ${hours}h`,
  periods: (count: number) => `Periods left: ${count}`,
  low: "Your time is running low.",
  window: "Seconds until the turn passes",
  windowOpens: (seconds: number) => `Your turn ends in ${seconds} s.`,
  give: (seconds: number) => `Give ${seconds} s`,
  gave: (seconds: number) => `You gave your opponent ${seconds} seconds.`,
  given: (seconds: number) => `Your opponent gave you ${seconds} seconds.`,
  sideGiven: (side: string, seconds: number) => `${side} was given ${seconds} seconds.`,
};
