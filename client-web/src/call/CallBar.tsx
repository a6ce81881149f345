import { Mic, MicOff, PhoneOff, Settings2, Video, VideoOff } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/language";
import type { TableSession } from "../table/session";
import { Button } from "../ui/Button";
import { useRootMark } from "../ui/useRootMark";
import type { Call } from "./call";
import { otherName, statusText } from "./words";

interface BarProps {
  call: Call;
  session: TableSession;
  /** Given unless the settings are beside it. */
  onSettings?: () => void;
}

/** The pictures and the buttons of a call that has begun. */
export function CallBar({ call, session, onSettings }: BarProps) {
  const stage = call.stage.value;
  const own = stage.name === "off" ? null : stage.media.own.camera.value;
  const theirs = stage.name === "on" && call.theirs.value.camera ? stage.media.theirPicture.value : null;
  useRootMark("call", stage.name !== "off" && (own || theirs ? "pictures" : "voice"));
  if (stage.name === "off") return null;
  const { media } = stage;
  const text = t().call;
  const muted = media.muted.value || (stage.name !== "opening" && !media.own.microphone.value);
  const waits = stage.name === "opening";
  return (
    <section class="call" aria-label={text.title} data-pictures={own !== null || theirs !== null}>
      {(own || theirs) && (
        <div class="call-pictures">
          {theirs && <Picture track={theirs} label={text.theirPicture(otherName(session))} />}
          {own && <Picture track={own} label={text.ownPicture} own />}
        </div>
      )}
      <p class="call-status small" role="status">
        {statusText(call, session)}
      </p>
      <div class="call-buttons">
        <Button
          class="plain"
          icon={muted ? MicOff : Mic}
          label={muted ? text.unmute : text.mute}
          disabled={waits}
          onPress={() => media.mute(!muted)}
        />
        <Button
          class="plain"
          icon={own ? Video : VideoOff}
          label={own ? text.cameraOff : text.cameraOn}
          disabled={waits}
          onPress={() => (own ? media.turnOff("camera") : media.turnOn("camera"))}
        />
        {onSettings && <Button class="plain" icon={Settings2} label={text.devices} onPress={onSettings} />}
        <Button class="plain call-end" icon={PhoneOff} label={text.hangUp} onPress={() => call.hangUp()} />
      </div>
    </section>
  );
}

function Picture({ track, label, own = false }: { track: MediaStreamTrack; label: string; own?: boolean }) {
  const video = useRef<HTMLVideoElement>(null);
  useLayoutEffect(() => {
    if (video.current) video.current.srcObject = new MediaStream([track]);
  }, [track]);
  return <video ref={video} aria-label={label} data-own={own} autoplay playsInline muted />;
}
