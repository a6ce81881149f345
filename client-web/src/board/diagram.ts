import type { Point } from "./grid";

/** A position written as a square of characters: `X` is Black, `O` is White, anything else is empty. */
export function diagram(text: string): { size: number; stones: Point[][] } {
  const cells = [...text.replace(/\s/g, "")];
  const pointsOf = (mark: string) => cells.flatMap((cell, point) => (cell === mark ? [point] : []));
  return { size: Math.sqrt(cells.length), stones: [pointsOf("X"), pointsOf("O")] };
}
