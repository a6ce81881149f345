import { inSpiral } from "../look/pageLook";
import { centreOf, type Point, pointAt, spotOf } from "./grid";
import { NUMBERED } from "./surface";

const FIRST_COLUMN = "A".charCodeAt(0);

/** What the keys A to Z type on the standard Korean keyboard. */
const HANGUL_KEYS = "ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ";

export function columnName(x: number): string {
  return String.fromCharCode(FIRST_COLUMN + x);
}

/** A point in the coordinates that the page is in. A component that calls this follows a change of them. */
export function pointName(point: Point, size: number): string {
  if (size === NUMBERED) return String(point + 1);
  return inSpiral.value ? String(spiralNumbers(size)[point]) : edgeName(point, size);
}

/** The edge label: columns from A on the left, I included, and rows from 1 at the bottom. */
export function edgeName(point: Point, size: number): string {
  const { x, y } = spotOf(point, size);
  return `${columnName(x)}${size - y}`;
}

export function pointsName(points: readonly Point[], size: number): string {
  return points.map((point) => pointName(point, size)).join("–");
}

/** Every point in the order of its spiral number: from the centre, clockwise, right first. */
export function spiral(size: number): Point[] {
  const points = [centreOf(size)];
  let { x, y } = spotOf(centreOf(size), size);
  let [dx, dy] = [1, 0];
  for (let leg = 0; points.length < size * size; leg++) {
    for (let step = 0; step <= Math.floor(leg / 2); step++) {
      x += dx;
      y += dy;
      const point = pointAt({ x, y }, size);
      if (point !== null) points.push(point);
    }
    [dx, dy] = [-dy, dx];
  }
  return points;
}

const numbersBySize = new Map<number, readonly number[]>();

/** Each point's spiral number. */
export function spiralNumbers(size: number): readonly number[] {
  const known = numbersBySize.get(size);
  if (known) return known;
  const numbers = new Array<number>(size * size);
  for (const [index, point] of spiral(size).entries()) numbers[point] = index + 1;
  numbersBySize.set(size, numbers);
  return numbers;
}

function inLatin(text: string): string {
  return text.replace(/[ㄱ-ㅣ]/g, (jamo) =>
    HANGUL_KEYS.includes(jamo) ? columnName(HANGUL_KEYS.indexOf(jamo)) : jamo,
  );
}

/** Reads an edge label (`h8`) or a spiral number (`37`). Null if it names no point of this board. */
export function parsePoint(text: string, size: number): Point | null {
  const match = /^([A-Z])?(\d{1,4})$/.exec(inLatin(text).normalize("NFKC").trim().toUpperCase());
  if (!match) return null;
  const [, column, digits] = match;
  if (size === NUMBERED) return column === undefined && Number(digits) > 0 ? Number(digits) - 1 : null;
  if (column === undefined) return spiral(size)[Number(digits) - 1] ?? null;
  return pointAt({ x: column.charCodeAt(0) - FIRST_COLUMN, y: size - Number(digits) }, size);
}

/** Reads one point, or the two of a pair (`h8 h9`, `h8-h9`). */
export function parsePoints(text: string, size: number): [Point] | [Point, Point] | null {
  const [first, second, ...rest] = text
    .trim()
    .split(/\s*[,–-]\s*|\s+/)
    .map((word) => parsePoint(word, size));
  if (first === undefined || first === null || second === null || rest.length > 0) return null;
  return second === undefined ? [first] : [first, second];
}
