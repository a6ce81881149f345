/** The table's sounds, synthesised so that there is nothing to download. */

import { preferences } from "../settings/preferences";
import type { RoomEvent } from "../wire/generated";

/** Starting the sound takes a phone several frames, so the tap is drawn first. So short a wait still counts as the press. */
const AFTER_TAP_MS = 60;

let context: AudioContext | undefined;

/** Browsers let a page start its sound only while handling a press. Returns the way to stop listening for one. */
export function keepSoundAwake(): () => void {
  wakeSound();
  addEventListener("pointerup", wakeOnPress);
  addEventListener("keyup", wakeSound);
  return () => {
    removeEventListener("pointerup", wakeOnPress);
    removeEventListener("keyup", wakeSound);
  };
}

function wakeOnPress({ pointerType }: PointerEvent): void {
  if (pointerType === "mouse") wakeSound();
  else setTimeout(wakeSound, AFTER_TAP_MS);
}

function wakeSound(): void {
  if (!preferences.current.peek().sound || typeof AudioContext === "undefined") return;
  if (navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => undefined);
}

export function playSound(event: Pick<RoomEvent, "type">): void {
  if (!preferences.current.peek().sound || context?.state !== "running") return;
  switch (event.type) {
    case "placed":
    case "delegated":
      tone(context, { hertz: 1900, seconds: 0.025, volume: 0.12 });
      tone(context, { hertz: 820, seconds: 0.05, volume: 0.16 });
      tone(context, { hertz: 230, seconds: 0.09, volume: 0.2 });
      break;
    case "removed":
      tone(context, { hertz: 2500, seconds: 0.04, volume: 0.09 });
      tone(context, { hertz: 3100, seconds: 0.05, volume: 0.07, delay: 0.07 });
      break;
    case "betrayed":
      tone(context, { hertz: 311, seconds: 0.3, volume: 0.08, delay: 0.15 });
      tone(context, { hertz: 220, seconds: 0.5, volume: 0.08, delay: 0.33 });
      break;
    case "passed":
    case "chose":
    case "offered":
    case "taken_back":
      tone(context, { hertz: 392, seconds: 0.25, volume: 0.07 });
      break;
    case "started":
    case "ended":
      tone(context, { hertz: 523, seconds: 0.4, volume: 0.06, delay: 0.12 });
      tone(context, { hertz: 784, seconds: 0.6, volume: 0.05, delay: 0.26 });
      break;
  }
}

/** For a player's own clock running low. */
export function playWarning(): void {
  if (!preferences.current.peek().sound || context?.state !== "running") return;
  for (const delay of [0, 0.16]) tone(context, { hertz: 988, seconds: 0.14, volume: 0.08, delay });
}

interface Tone {
  hertz: number;
  seconds: number;
  volume: number;
  delay?: number;
}

/** A struck note that dies away. */
function tone(audio: AudioContext, { hertz, seconds, volume, delay = 0 }: Tone): void {
  const start = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { frequency: hertz });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.0001, start + seconds);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}
