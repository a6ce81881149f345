import { expect, test } from "vitest";
import { optionsOf, overlayLink } from "./address";

const ALL = { names: true, turn: true, last: true, tally: true, qr: true };

test("a link keeps the site's sub-path, and gives its options back", () => {
  const options = {
    layout: "tall",
    parts: { ...ALL, turn: false },
    look: "1.paper",
    language: "vi",
  } as const;
  const link = overlayLink(new URL("https://go.example/club/"), { kind: "live", id: "abc" }, options);
  expect(link).toBe("https://go.example/club/s/abc/overlay?layout=tall&turn=0&lang=vi&look=1.paper");
  expect(optionsOf(new URL(link).searchParams)).toEqual(options);
});

test.each(["", "layout=round&names=maybe&look=&lang=&other=0"])("%j shows everything", (query) => {
  expect(optionsOf(new URLSearchParams(query))).toEqual({
    layout: null,
    parts: ALL,
    look: null,
    language: null,
  });
});
