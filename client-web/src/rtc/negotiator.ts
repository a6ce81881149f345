import { randomHex } from "../storage/randomHex";
import { type Fields, fieldsOf } from "../wire/fields";
import type { IceSource } from "./iceServers";

export interface Party {
  /** Exactly one of the two does. It begins each connection, and its offer stands when two cross. */
  leads: boolean;
  servers: IceSource;
  /** To the other side's `receive`. It may be lost. */
  send(signal: object): void;
  /** Adds channels or tracks to a connection, which replaces any earlier one. */
  prepare(connection: RTCPeerConnection): void;
}

/** Some browsers are set to have no WebRTC. */
export const HAS_WEBRTC = typeof RTCPeerConnection === "function";

/** Keeps one WebRTC connection to another page, which may reload. Both sides may offer at any moment. */
export class Negotiator {
  /** With the name by which both sides know it. */
  private current: { line: string; connection: RTCPeerConnection } | null = null;
  private queue: Promise<void> = Promise.resolve();
  private closed = !HAS_WEBRTC;

  constructor(private readonly party: Party) {}

  get connection(): RTCPeerConnection | undefined {
    return this.current?.connection;
  }

  /** The other page has come within reach of signals. */
  meet(): void {
    this.inTurn(async () => {
      if (!this.connection?.remoteDescription) await this.beginAnew();
    });
  }

  /** Looks for a path again, by an ICE restart if the connection is sound and `anew` is not asked for. */
  mend({ anew }: { anew: boolean }): void {
    this.inTurn(async () => {
      const { connection } = this;
      if (anew || !connection?.remoteDescription || connection.signalingState !== "stable")
        return this.beginAnew();
      connection.setConfiguration({
        ...connection.getConfiguration(),
        iceServers: await this.party.servers(),
      });
      connection.restartIce();
    });
  }

  receive(value: unknown): void {
    const signal = fieldsOf(value);
    if (signal) this.inTurn(() => this.take(signal));
  }

  close(): void {
    this.closed = true;
    this.connection?.close();
  }

  /** A step can fail on whatever the other page has sent. Then nothing connects, until `mend`. */
  private inTurn(step: () => Promise<void>): void {
    this.queue = this.queue.then(() => (this.closed ? undefined : step())).catch(() => undefined);
  }

  private async beginAnew(): Promise<void> {
    if (this.party.leads) await this.build(randomHex(8));
    else this.party.send({ want: true });
  }

  private async build(line: string): Promise<void> {
    const iceServers = await this.party.servers();
    if (this.closed) return;
    this.connection?.close();
    const connection = new RTCPeerConnection({ iceServers, bundlePolicy: "max-bundle" });
    this.current = { line, connection };
    connection.onicecandidate = ({ candidate }) => candidate && this.party.send({ line, candidate });
    connection.onnegotiationneeded = () =>
      this.inTurn(async () => {
        // The browser asks again once it is stable.
        if (connection.signalingState === "stable") await this.describe(line, connection);
      });
    this.party.prepare(connection);
  }

  private async describe(line: string, connection: RTCPeerConnection): Promise<void> {
    const first = connection.remoteDescription === null;
    await connection.setLocalDescription();
    this.party.send({ line, first, description: connection.localDescription });
  }

  private async take({ want, line, first, description, candidate }: Fields): Promise<void> {
    const { leads } = this.party;
    // Before any answer has come, the wish has only crossed the offer.
    if (want && leads && this.connection?.remoteDescription !== null) return this.beginAnew();
    if (typeof line !== "string") return;
    if (line !== this.current?.line) {
      if (leads || !description) return;
      if (!first) return this.beginAnew();
      await this.build(line);
    }
    const { connection } = this;
    if (!connection) return;
    if (candidate) return connection.addIceCandidate(candidate);
    const { type, sdp } = fieldsOf(description) ?? {};
    if ((type !== "offer" && type !== "answer") || typeof sdp !== "string") return;
    if (type === "offer" && leads && connection.signalingState !== "stable") return;
    // This takes back an offer of this side's own that it has crossed.
    await connection.setRemoteDescription({ type, sdp });
    if (type === "offer") await this.describe(line, connection);
  }
}
