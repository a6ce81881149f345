import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

const PACKET_BYTES = 1448;
/** Ethernet, IP and TCP. */
const HEADER_BYTES = 66;
/** What a new connection may send before it hears back (RFC 6928). */
const FIRST_WINDOW = 10;

export interface Profile {
  roundTripMs: number;
  downBitsPerSecond: number;
  upBitsPerSecond: number;
}

/**
 * A TCP proxy on loopback that acts as a slow network. Chromium's own throttling charges nothing for a new connection.
 * Here one costs a round trip, each starts slowly as TCP does, and all share one queue of packets each way.
 */
export class SlowLink {
  port = 0;
  private readonly sockets = new Set<Socket>();
  private readonly proxy = createServer({ allowHalfOpen: true }, (client) => this.accept(client));
  private readonly up: Wire;
  private readonly down: Wire;

  constructor(
    private readonly serverPort: number,
    readonly profile: Profile,
  ) {
    this.up = new Wire(profile.upBitsPerSecond, profile.roundTripMs / 2);
    this.down = new Wire(profile.downBitsPerSecond, profile.roundTripMs / 2);
  }

  async start() {
    await once(this.proxy.listen(0, "127.0.0.1"), "listening");
    this.port = (this.proxy.address() as AddressInfo).port;
  }

  dispose() {
    for (const socket of this.sockets) socket.destroy();
    this.proxy.close();
  }

  private accept(client: Socket) {
    const server = connect({ port: this.serverPort, host: "127.0.0.1", allowHalfOpen: true });
    for (const socket of [client, server]) {
      this.sockets.add(socket.setNoDelay().on("error", () => socket.destroy()));
    }
    // The handshake waits in the same queues as everything else.
    this.up.carry(0, () =>
      this.down.carry(0, () => {
        pipe(client, server, this.up);
        pipe(server, client, this.down);
      }),
    );
  }
}

/** One direction. Packets leave in turn, and arrive in that order. */
class Wire {
  private freeAt = 0;
  private readonly flying: { due: number; arrive: () => void }[] = [];

  constructor(
    private readonly bitsPerSecond: number,
    readonly delayMs: number,
  ) {}

  carry(bytes: number, arrive: () => void) {
    const sendingMs = ((bytes + HEADER_BYTES) * 8000) / this.bitsPerSecond;
    this.freeAt = Math.max(this.freeAt, performance.now()) + sendingMs;
    if (this.flying.push({ due: this.freeAt + this.delayMs, arrive }) === 1) this.land();
  }

  private land() {
    setTimeout(() => {
      while (this.flying[0]?.due <= performance.now()) this.flying.shift().arrive();
      if (this.flying.length > 0) this.land();
    }, this.flying[0].due - performance.now());
  }
}

function pipe(from: Socket, to: Socket, wire: Wire) {
  /** Null is the end of the stream. */
  const waiting: (Buffer | null)[] = [];
  let allowed = FIRST_WINDOW;
  function send() {
    for (; allowed > 0 && waiting.length > 0; allowed--) {
      const packet = waiting.shift();
      wire.carry(packet?.length ?? 0, () => {
        if (packet) to.write(packet);
        else to.end();
        setTimeout(acknowledged, wire.delayMs);
      });
    }
  }
  function acknowledged() {
    allowed += 2;
    send();
  }
  from.on("data", (bytes: Buffer) => {
    for (let at = 0; at < bytes.length; at += PACKET_BYTES)
      waiting.push(bytes.subarray(at, at + PACKET_BYTES));
    send();
  });
  function end() {
    waiting.push(null);
    send();
  }
  // A connection that is refused or reset closes without an end.
  if (from.destroyed) end();
  from.on("end", end).on("error", end);
}
