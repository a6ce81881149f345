import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";

/** The server's address in the namespace that `scripts/in-namespace` makes. */
export const PUBLIC = "198.51.100.1";

/** A usual router keeps one outside port for each inside one. A strict one has another for every destination. */
export type Nat = "usual" | "strict";

let made = 0;

/** A network behind a router of its own, as at someone's home: two namespaces, linked to this one. */
export class Home {
  private constructor(
    private readonly router: ChildProcess,
    private readonly computer: ChildProcess,
  ) {}

  /** `worker` keeps the addresses of tests that run together apart. */
  static async build(worker: number, nat: Nat) {
    const [router, computer] = await Promise.all([namespace(), namespace()]);
    const home = new Home(router, computer);
    const number = worker * 30 + (made++ % 30);
    const [provider, outside] = [1, 2].map((host) => `203.0.113.${4 * number + host}`);
    const [link, inside] = [`home${router.pid}`, `192.168.${number}`];
    execFileSync("ip", ["-batch", "-"], {
      input: `link add ${link} type veth peer name wan netns ${router.pid}
        address add ${provider}/30 dev ${link}
        link set ${link} up`,
    });
    run(
      router,
      ["ip", "-batch", "-"],
      `address add ${outside}/30 dev wan
      link set wan up
      route add default via ${provider}
      link add lan type veth peer name eth0 netns ${computer.pid}
      address add ${inside}.1/24 dev lan
      link set lan up`,
    );
    // An IPv6 address would come a moment later, and Chromium drops its requests when the network changes.
    run(
      computer,
      ["ip", "-batch", "-"],
      `link set lo up
      link set eth0 addrgenmode none
      address add ${inside}.2/24 dev eth0
      link set eth0 up
      route add default via ${inside}.1`,
    );
    run(router, ["tee", "/proc/sys/net/ipv4/ip_forward"], "1");
    home.firewall(`table ip router {
      chain out { type nat hook postrouting priority 100; oifname wan masquerade ${nat === "strict" ? "fully-random" : ""}; }
      chain unasked { type filter hook input priority 0; policy drop; }
      chain through { type filter hook forward priority 0; }
    }`);
    return home;
  }

  /** Runs a program on the computer. */
  get prefix() {
    return `nsenter --net --target ${this.computer.pid}`;
  }

  /** Drops packets both ways, unannounced: all UDP, everything, or a share of everything. */
  block(what: "udp" | "all" | { percent: number }) {
    const match =
      typeof what === "object"
        ? `numgen random mod 100 < ${what.percent}`
        : { udp: "ip protocol udp", all: "" }[what];
    this.firewall(`add rule ip router through ${match} drop`);
  }

  unblock() {
    this.firewall("flush chain ip router through");
  }

  dispose() {
    for (const holder of [this.router, this.computer]) holder.kill();
  }

  private firewall(rules: string) {
    run(this.router, ["nft", rules]);
  }
}

/** It lasts as long as the process, which ends with this one at the latest. */
async function namespace() {
  const holder = spawn("unshare", ["--net", "sh", "-c", "echo ready; exec cat"]);
  await once(holder.stdout, "data");
  return holder;
}

function run(holder: ChildProcess, command: string[], input = "") {
  execFileSync("nsenter", ["--net", "--target", String(holder.pid), ...command], { input });
}
