import { Phone, Video } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/language";
import type { TableSession } from "../table/session";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ErrorNote, Note } from "../ui/Note";
import { Select } from "../ui/Select";
import { Ring } from "./CallBanners";
import { CallBar } from "./CallBar";
import type { Call } from "./call";
import { CAN_CHOOSE_SPEAKER, chosenDevices, DEVICE_KINDS, type Device, obstacleToCalls } from "./devices";
import type { Media } from "./media";

/** Where a call is begun, and its devices are chosen. */
export function CallDialog({
  call,
  session,
  onClose,
}: {
  call: Call;
  session: TableSession;
  onClose: () => void;
}) {
  const [stage, ring] = [call.stage.value, call.ring.value];
  const obstacle = obstacleToCalls();
  const notice = obstacle ?? call.notice.value;
  const text = t().call;
  function close(): void {
    call.notice.value = null;
    onClose();
  }
  async function begin(video: boolean): Promise<void> {
    await call.join({ video });
    if (call.stage.peek().name !== "off" && !call.notice.peek()) onClose();
  }
  return (
    <Dialog title={text.title} onClose={close}>
      {notice && <ErrorNote>{text.notices[notice]}</ErrorNote>}
      {ring && <Ring call={call} session={session} video={ring.video} />}
      {stage.name === "off" && !ring && !obstacle && (
        <>
          <p>
            {text.lead} {text.shows}
          </p>
          <div class="row fill">
            <Button icon={Video} onPress={() => begin(true)}>
              {text.videoCall}
            </Button>
            <Button class="primary" icon={Phone} onPress={() => begin(false)}>
              {text.voiceCall}
            </Button>
          </div>
        </>
      )}
      <CallBar call={call} session={session} />
      {(stage.name === "calling" || stage.name === "on") && <Devices media={stage.media} />}
    </Dialog>
  );
}

/** A browser names its devices only to a page that may use them. */
function Devices({ media }: { media: Media }) {
  const [all, setAll] = useState<MediaDeviceInfo[]>([]);
  const [microphone, camera] = [media.own.microphone.value, media.own.camera.value];
  useEffect(() => {
    const list = () => void navigator.mediaDevices.enumerateDevices().then(setAll);
    list();
    navigator.mediaDevices.addEventListener("devicechange", list);
    return () => navigator.mediaDevices.removeEventListener("devicechange", list);
  }, [microphone, camera]);
  const text = t().call;

  function choice(device: Device, inUse?: MediaStreamTrack | null) {
    const options = all
      .filter(({ kind, deviceId }) => kind === DEVICE_KINDS[device] && deviceId !== "")
      .map(({ deviceId, label }, index) => ({
        value: deviceId,
        label: label || `${text[device]} ${index + 1}`,
      }));
    const ids = [inUse?.getSettings().deviceId, chosenDevices.current.value[device], options[0]?.value];
    const value = ids.find((id) => options.some((option) => option.value === id));
    if (value === undefined) return null;
    return (
      <Select
        label={text[device]}
        options={options}
        value={value}
        onChange={(id) => media.choose(device, id)}
      />
    );
  }

  return (
    <>
      {choice("microphone", microphone)}
      {choice("camera", camera)}
      {(CAN_CHOOSE_SPEAKER && choice("speaker")) || <Note>{text.noSpeakerChoice}</Note>}
    </>
  );
}
