import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

interface Flow {
  sockets: Socket[];
  up: boolean;
  down: boolean;
}

/** A TCP proxy on loopback between one browser and the server, which a test can break. */
export class Network {
  url = "";
  private open = true;
  private readonly flows = new Set<Flow>();
  private readonly proxy = createServer((client) => this.accept(client));

  constructor(private readonly serverPort: number) {}

  async start() {
    await once(this.proxy.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.proxy.address() as AddressInfo).port}`;
  }

  /** Closes every connection, and refuses new ones. */
  cut() {
    this.open = false;
    for (const flow of this.flows) for (const socket of flow.sockets) socket.destroy();
    this.flows.clear();
  }

  restore() {
    this.open = true;
  }

  /** The present connections stay open at both ends and carry nothing, as after a change of network. */
  freeze() {
    for (const flow of this.flows) flow.up = flow.down = false;
  }

  /** The server goes on hearing the browser, but the browser hears nothing. */
  loseAnswers() {
    for (const flow of this.flows) flow.down = false;
  }

  dispose() {
    this.cut();
    this.proxy.close();
  }

  private accept(client: Socket) {
    if (!this.open) {
      client.destroy();
      return;
    }
    const server = connect(this.serverPort, "127.0.0.1");
    const flow = { sockets: [client, server], up: true, down: true };
    this.flows.add(flow);
    client.on("data", (bytes) => flow.up && server.write(bytes));
    server.on("data", (bytes) => flow.down && client.write(bytes));
    client.on("close", () => flow.up && server.end());
    server.on("close", () => flow.down && client.end());
    for (const socket of flow.sockets) socket.setNoDelay().on("error", () => socket.destroy());
  }
}
