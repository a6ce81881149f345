import { useLayoutEffect, useMemo } from "preact/hooks";
import type { RawPeers } from "../core/peer";
import { t } from "../i18n/language";
import { WithPlayCore } from "../local/WithPlayCore";
import { ReloadButton } from "../offline/ReloadButton";
import { LoadingScreen, MessageScreen } from "../shell/MessageScreen";
import { navigate, route } from "../shell/router";
import { Button } from "../ui/Button";
import { PAIRING_ID_CHARS } from "../wire/generated";
import { readId } from "./address";
import { IdForm } from "./IdForm";
import { MeetingScreen } from "./MeetingScreen";
import { Tenancy } from "./tenancy";
import "./peer.css";

/** The page of a pairing, for its creator and for the friend. */
export function PairingScreen() {
  const here = route.value;
  const id = here.page === "pairing" ? readId(here.id) : null;
  if (id === null) {
    return (
      <MessageScreen title={t().peer.unknownTitle} text={t().peer.badId(PAIRING_ID_CHARS)}>
        <IdForm />
      </MessageScreen>
    );
  }
  return <WithPlayCore>{(core) => <Held core={core} id={id} />}</WithPlayCore>;
}

function Held({ core, id }: { core: RawPeers; id: string }) {
  const tenancy = useMemo(() => new Tenancy(core, id), [core, id]);
  useLayoutEffect(() => tenancy.begin(), [tenancy]);
  const state = tenancy.state.value;
  const text = t().peer;
  if (state === "opening") return <LoadingScreen text={t().connection.connecting} />;
  if (state === "unreadable") {
    return (
      <MessageScreen title={text.unreadableTitle} text={text.unreadable}>
        <ReloadButton />
      </MessageScreen>
    );
  }
  if (state === "elsewhere" || state.signalling.problem.value === "pairing_moved") {
    return (
      <MessageScreen title={text.elsewhereTitle} text={text.elsewhere}>
        <Button class="primary" onPress={() => tenancy.take()}>
          {text.continueHere}
        </Button>
      </MessageScreen>
    );
  }
  const leave = async () => {
    await state.giveUp();
    await tenancy.leave();
    navigate("", "replace");
  };
  return <MeetingScreen core={core} meeting={state} onLeave={() => void leave()} />;
}
