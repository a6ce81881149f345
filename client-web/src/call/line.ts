import { signal } from "@preact/signals";
import { Negotiator, type Party } from "../rtc/negotiator";
import { Retries } from "../rtc/retries";
import type { Media } from "./media";

/** Beats without a path, after which a call is given up. */
const MOST_SILENT = 30;

/** For the word of a hang-up to leave before its connection closes. */
const GOODBYE_MS = 250;

interface Ends extends Omit<Party, "prepare"> {
  media: Media;
  hungUp(): void;
}

/** The connection of a call that both have agreed to. Until one exists, the browser tells no address. */
export class Line {
  readonly connected = signal(false);
  readonly negotiator: Negotiator;
  private readonly retries = new Retries();
  /** Tells of a hang-up when no signal can, as after the room has been left. */
  private goodbye: RTCDataChannel | undefined;
  private silent = 0;

  constructor({ leads, servers, send, media, hungUp }: Ends) {
    const prepare = (connection: RTCPeerConnection) => {
      this.connected.value = false;
      connection.onconnectionstatechange = () => {
        this.connected.value = connection.connectionState === "connected";
      };
      this.goodbye = connection.createDataChannel("goodbye", { negotiated: true, id: 0 });
      this.goodbye.onmessage = hungUp;
      media.attach(connection);
    };
    this.negotiator = new Negotiator({ leads, servers, send, prepare });
    this.retries.reset({ trying: true });
    if (leads) this.negotiator.meet();
  }

  /** For each beat. False once there is no hope. */
  keepUp(): boolean {
    // An offer whose answer was lost leaves a connection that works and cannot change.
    if (this.connected.peek() && this.negotiator.connection?.signalingState === "stable") {
      this.retries.reset({ trying: true });
      this.silent = 0;
    } else if (this.retries.isDue()) {
      this.negotiator.mend({ anew: false });
    }
    return this.connected.peek() || ++this.silent < MOST_SILENT;
  }

  close(): void {
    if (this.goodbye?.readyState === "open") this.goodbye.send("goodbye");
    if (this.goodbye) this.goodbye.onmessage = null;
    setTimeout(() => this.negotiator.close(), GOODBYE_MS);
  }
}
