import { signal } from "@preact/signals";
import {
  CAN_CHOOSE_SPEAKER,
  capture,
  chosenDevices,
  type Device,
  type MediaProblem,
  type Source,
} from "./devices";

/** What one end of a call sends and plays, across the connections that it may go through. */
export class Media {
  readonly own = {
    microphone: signal<MediaStreamTrack | null>(null),
    camera: signal<MediaStreamTrack | null>(null),
  };
  readonly theirPicture = signal<MediaStreamTrack | null>(null);
  readonly muted = signal(false);
  /** It is in no page, so the voice goes on whatever is shown. */
  private readonly speaker = new Audio();
  /** Both tracks are in it, so that the other end keeps them in step. */
  private readonly stream = new MediaStream();
  private connection: RTCPeerConnection | undefined;
  private senders: Partial<Record<Source, RTCRtpSender>> = {};
  /** Rises with each wish, so that a device which opens too late is closed again. */
  private readonly wishes: Record<Source, number> = { microphone: 0, camera: 0 };

  constructor(private readonly onProblem: (problem: MediaProblem | "speaker") => void) {}

  /** Opens a source, or another in its place. Tells whether it is now on. */
  async turnOn(source: Source): Promise<boolean> {
    // A phone cannot open two cameras at once.
    this.turnOff(source);
    const wish = this.wishes[source];
    const track = await capture(source);
    const isWanted = wish === this.wishes[source];
    if (typeof track === "string") {
      if (isWanted) this.onProblem(track);
      return false;
    }
    if (!isWanted) {
      track.stop();
      return false;
    }
    track.enabled = source === "camera" || !this.muted.peek();
    track.onended = () => this.lose(source);
    this.set(source, track);
    return true;
  }

  turnOff(source: Source): void {
    this.wishes[source]++;
    this.own[source].peek()?.stop();
    this.set(source, null);
  }

  mute(muted: boolean): void {
    this.muted.value = muted;
    const track = this.own.microphone.peek();
    if (track) track.enabled = !muted;
    else if (!muted) void this.turnOn("microphone");
  }

  async choose(device: Device, id: string): Promise<void> {
    chosenDevices.update({ [device]: id });
    if (device === "speaker") await this.routeSound().catch(() => this.onProblem("speaker"));
    else if (device === "microphone" || this.own.camera.peek()) await this.turnOn(device);
  }

  attach(connection: RTCPeerConnection): void {
    this.connection = connection;
    this.senders = {};
    for (const source of ["microphone", "camera"] as const) this.set(source, this.own[source].peek());
    connection.ontrack = ({ track }) => {
      if (track.kind === "video") this.theirPicture.value = track;
      else void this.play(track);
    };
  }

  close(): void {
    this.connection = undefined;
    this.turnOff("microphone");
    this.turnOff("camera");
    this.speaker.srcObject = null;
  }

  /** Unplugged, or its permission was taken back. Another camera would show what nobody meant to show. */
  private lose(source: Source): void {
    if (source === "microphone") return void this.turnOn(source);
    this.turnOff(source);
    this.onProblem("camera_missing");
  }

  private set(source: Source, track: MediaStreamTrack | null): void {
    this.own[source].value = track;
    if (!this.connection || this.connection.signalingState === "closed") return;
    const sender = this.senders[source];
    if (sender) sender.replaceTrack(track).catch(() => undefined);
    else if (track) this.senders[source] = this.connection.addTrack(track, this.stream);
  }

  private async play(track: MediaStreamTrack): Promise<void> {
    this.speaker.srcObject = new MediaStream([track]);
    // A speaker that was chosen once may have been unplugged since.
    await this.routeSound().catch(() => undefined);
    await this.speaker.play().catch((error: unknown) => {
      if (error instanceof DOMException && error.name === "NotAllowedError") this.onProblem("speaker");
    });
  }

  private async routeSound(): Promise<void> {
    const id = chosenDevices.current.peek().speaker;
    if (CAN_CHOOSE_SPEAKER && id !== undefined) await this.speaker.setSinkId(id);
  }
}
