import { expect, test } from "vitest";
import { linkBase } from "../sharing/linkBase";
import { keysFromFragment, roomLink } from "./links";

const lan = { public_url: null, lan_url: "http://192.168.1.7:8080" };
const bare = { public_url: null, lan_url: null };

test.each([
  [{ ...lan, public_url: "https://go.example" }, "http://10.0.0.2:8080/", "https://go.example/", "anywhere"],
  [
    { ...lan, public_url: "https://example.org/go" },
    "http://localhost/",
    "https://example.org/go/",
    "anywhere",
  ],
  [lan, "https://example.org/go/", "https://example.org/go/", "anywhere"],
  [lan, "http://10.0.0.2:8080/", "http://10.0.0.2:8080/", "network"],
  [lan, "http://localhost:8080/", "http://192.168.1.7:8080/", "network"],
  [lan, "http://[::1]:8080/go/", "http://192.168.1.7:8080/go/", "network"],
  [lan, "http://0.0.0.0:8080/", "http://192.168.1.7:8080/", "network"],
  [bare, "http://127.0.0.1:8080/", "http://127.0.0.1:8080/", "computer"],
  [null, "http://localhost:8080/", "http://localhost:8080/", "computer"],
])("with %j, a page at %s links to %s, good for: %s", (site, own, url, reach) => {
  const base = linkBase(site, new URL(own));
  expect([base.url.href, base.reach]).toEqual([url, reach]);
});

test.each([
  ["network", "172.16.0.1 172.31.9.9 100.100.1.1 169.254.1.1 [fd12::1] [fe80::1] laptop laptop.local"],
  ["anywhere", "172.32.0.1 100.128.0.1 203.0.113.5 [2001:db8::1] 10.example.org localhost.example.org"],
])("hosts that are good for: %s", (reach, hosts) => {
  for (const host of hosts.split(" "))
    expect(linkBase(bare, new URL(`http://${host}/`)).reach, host).toBe(reach);
});

test("secrets go in the fragment", () => {
  const base = new URL("https://example.org/go/");
  expect(roomLink(base, "abc")).toBe("https://example.org/go/r/abc");
  expect(roomLink(base, "abc", { seat: "s", invite: "i" })).toBe(
    "https://example.org/go/r/abc#seat=s&invite=i",
  );
  expect(roomLink(base, "abc", { seat: "s", invite: undefined })).toBe("https://example.org/go/r/abc#seat=s");
  expect(roomLink(base, "abc", { seat: "s", invites: [null, "w"] })).toBe(
    "https://example.org/go/r/abc#seat=s&invite1=w",
  );
});

test.each([
  ["#invite=a-b_c", {}, { invite: "a-b_c", watching: false }],
  ["#invite=abc).", {}, { invite: "abc", watching: false }],
  ["#seat=s&invite=i", {}, { offeredToken: "s", invite: "i", watching: false }],
  ["#seat=s&invite0=b&invite1=w", {}, { offeredToken: "s", invites: ["b", "w"] }],
  ["#invite0=wrong", { token: "mine", invites: ["b", "w"] }, {}],
  ["#seat=other", { token: "mine" }, { offeredToken: "other" }],
  ["#seat=mine", { token: "mine" }, {}],
  ["#invite=wrong", { token: "mine", invite: "right" }, {}],
  ["#invite=&seat=%0A", {}, {}],
])("opening %s while holding %j stores %j", (fragment, held, changes) => {
  expect(keysFromFragment(fragment, held)).toEqual(changes);
});
