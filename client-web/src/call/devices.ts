/** The microphone, the camera and the speaker, and why one cannot be had. */

import { HAS_WEBRTC } from "../rtc/negotiator";
import { asText, stored } from "../storage/stored";

export type Source = "microphone" | "camera";
export type Device = Source | "speaker";

export type MediaProblem = "insecure" | "unsupported" | `${Source}_${"refused" | "missing" | "busy"}`;

export const DEVICE_KINDS: Record<Device, MediaDeviceKind> = {
  microphone: "audioinput",
  camera: "videoinput",
  speaker: "audiooutput",
};

export const CAN_CHOOSE_SPEAKER = "setSinkId" in HTMLMediaElement.prototype;

/** By the browser's ids. Without one, or once it has gone, the system's choice is used. */
export const chosenDevices = stored<Record<Device, string | undefined>>("call", (fields) => ({
  microphone: asText(fields.microphone),
  camera: asText(fields.camera),
  speaker: asText(fields.speaker),
}));

/** Why this page can make no call at all. */
export function obstacleToCalls(): MediaProblem | null {
  if (!isSecureContext) return "insecure";
  return HAS_WEBRTC && navigator.mediaDevices ? null : "unsupported";
}

/** A face in a small frame needs no more, and a weak network carries it. */
const PICTURE = { width: { ideal: 640 }, height: { ideal: 480 }, frameRate: { ideal: 24 } };

export async function capture(source: Source): Promise<MediaStreamTrack | MediaProblem> {
  const ask = async (device: MediaTrackConstraints) => {
    const wish = source === "camera" ? { video: { ...PICTURE, ...device } } : { audio: device };
    return (await navigator.mediaDevices.getUserMedia(wish)).getTracks()[0];
  };
  const exact = chosenDevices.current.peek()[source];
  try {
    const track = await ask(exact === undefined ? {} : { deviceId: { exact } }).catch((error: unknown) => {
      if (exact === undefined || causeOf(error) !== "missing") throw error;
      return ask({});
    });
    return track ?? `${source}_missing`;
  } catch (error) {
    return `${source}_${causeOf(error)}`;
  }
}

function causeOf(error: unknown): "refused" | "missing" | "busy" {
  const name = typeof error === "object" && error !== null && "name" in error ? error.name : "";
  if (name === "NotAllowedError" || name === "SecurityError") return "refused";
  return name === "NotFoundError" || name === "OverconstrainedError" ? "missing" : "busy";
}
