import { expect, test } from "vitest";
import { readId, spokenId } from "./address";

test.each([
  spokenId("01ABC2XYZ9"),
  " oiabc 2xyz9 ",
  "0lABC–2XYZ9.",
  "０１ＡＢＣ２ＸＹＺ９",
  "Join me: https://example.org/club/p/01ABC2XYZ9?x=1.",
])("%s is read as the id", (typed) => {
  expect(readId(typed)).toBe("01ABC2XYZ9");
});

test.each(["", "01ABC2XYZ", "01ABC2XYZ99", "01ABC2XYZU", "https://example.org/r/01ABC2XYZ9"])(
  "%s is none",
  (typed) => {
    expect(readId(typed)).toBeNull();
  },
);
