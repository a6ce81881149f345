import { describe, expect, onTestFinished, test } from "vitest";
import { DEFAULT_LOOK } from "../look/look";
import { pageLook } from "../look/pageLook";
import { centreOf, frameOf, nearestPoint, spotOf, starPoints } from "./grid";
import { edgeName, parsePoint, parsePoints, pointName, pointsName, spiral } from "./pointNames";

const SIZES = Array.from({ length: 22 }, (_, index) => index + 5);

describe("point names", () => {
  test.each([
    [15, "1", "H8"],
    [15, "37", "E5"],
    [19, "1", "J10"],
    [19, "37", "G7"],
    [20, "1", "J11"],
    [20, "37", "G8"],
  ])("on size %i, spiral number %s is %s", (size, number, label) => {
    expect(pointName(parsePoint(number, size), size)).toBe(label);
  });

  test("the spiral goes right first, then clockwise", () => {
    const names = spiral(15).map((point) => pointName(point, 15));
    expect(names.slice(0, 10).join(" ")).toBe("H8 I8 I7 H7 G7 G8 G9 H9 I9 J9");
  });

  test.each(SIZES)("on size %i every point has one number and one label", (size) => {
    const all = Array.from({ length: size * size }, (_, point) => point);
    expect(spiral(size).toSorted((a, b) => a - b)).toEqual(all);
    expect(all.map((point) => parsePoint(pointName(point, size).toLowerCase(), size))).toEqual(all);
    expect(starPoints(size)).toContain(centreOf(size));
  });

  test.each(SIZES)("in spiral numbers on size %i, a name is what one types to play the point", (size) => {
    pageLook.value = { ...DEFAULT_LOOK, coordinates: "spiral" };
    onTestFinished(() => {
      pageLook.value = DEFAULT_LOOK;
    });
    const numbers = Array.from({ length: size * size }, (_, index) => String(index + 1));
    expect(numbers.map((number) => pointName(parsePoint(number, size), size))).toEqual(numbers);
    expect(pointsName([centreOf(size), centreOf(size) + 1], size)).toBe("1–2");
    expect(edgeName(0, size)).toBe(`A${size}`);
  });

  test("rows count from the bottom, and column I is there", () => {
    expect([0, 8, 80].map((point) => pointName(point, 9))).toEqual(["A9", "I9", "I1"]);
  });

  test.each(["", "0", "82", "j1", "a0", "a10", "h", "8h", "-1", "1.5", "a1 b2 c3", "a1 z9", "a1,"])(
    "%j names nothing on 9×9",
    (text) => {
      expect(parsePoints(text, 9)).toBeNull();
    },
  );

  test.each(["a9 b9", " A9-B9 ", "a9–b9", "a9, b9", "ａ９ ｂ９"])("%j is a pair", (text) => {
    expect(parsePoints(text, 9)).toEqual([0, 1]);
  });

  test("a Korean keyboard's letters name the columns of their keys", () => {
    const keyRows = {
      QWERTYUIOP: "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ",
      ASDFGHJKL: "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ",
      ZXCVBNM: "ㅋㅌㅊㅍㅠㅜㅡ",
    };
    for (const [latin, hangul] of Object.entries(keyRows)) {
      const names = [...hangul].map((jamo) => edgeName(parsePoint(`${jamo}8`, 26), 26));
      expect(names).toEqual([...latin].map((column) => `${column}8`));
    }
    expect(parsePoint("ㅘ8", 26)).toBeNull();
  });
});

test("a press goes to the nearest point, and in the margin to none", () => {
  const { margin, extent } = frameOf(19, true);
  const fraction = (cells) => (cells + margin) / extent;
  expect(spotOf(nearestPoint(fraction(3.49), fraction(3.51), 19, true), 19)).toEqual({ x: 3, y: 4 });
  expect(nearestPoint(fraction(-0.4), fraction(-0.4), 19, true)).toBe(0);
  expect(nearestPoint(fraction(18.6), fraction(3), 19, true)).toBeNull();
});
