export const board = {
  name: (size: number) => `Board, ${size} by ${size}`,
  keys: "Arrow keys choose a point and Enter plays it. Press slash to type a point.",
  empty: "empty",
  inDeadPair: "in a dead pair",
  wall: "wall",
  portal: (pair: number, partner: string) => `portal ${pair}, which leads to ${partner}`,
  wallsAt: (points: string) => `Walls: ${points}.`,
  portalJoins: (pair: number, ends: string) => `Portal ${pair}: ${ends}.`,
  torus: "A torus: each edge joins the opposite one.",
  whichPair: "Which pair?",
  typePoint: "Type a point",
  typeExample: "h8 or 37",
  play: "Play",
  noSuchPoint: (last: string, points: number) =>
    `Type a point from A1 to ${last}, or a number from 1 to ${points}.`,
};
