/** The little of a call that a table has from the start. The rest is fetched when someone calls. */

import { signal } from "@preact/signals";
import { Phone, PhoneCall } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { explain, loadLazyStrings, t } from "../i18n/language";
import type { IceSource } from "../rtc/iceServers";
import type { TableSession } from "../table/session";
import { Button } from "../ui/Button";
import { Dismissible } from "../ui/Dismissible";
import type { Call } from "./call";

/** A call lasts this long with no page that shows it, so that it follows its players to a review. */
const HANDOVER_MS = 1_000;

/** For a screen to place. */
export interface CallParts {
  button(options?: { worded: boolean }): ComponentChildren;
  bar: ComponentChildren;
  banners: ComponentChildren;
  dialog: ComponentChildren;
}

/** The call of one room or pairing, which the screens that are in it share. */
interface Held {
  place: string;
  call: Call;
  views: typeof import("./views");
}

const held = signal<Held | null>(null);
/** By place, the sessions of the screens that are open. */
const sessions = new Map<string, TableSession>();
let handover: ReturnType<typeof setTimeout> | undefined;

/** A screen that is `shut` shows no controls, so its call ends. */
export function useCall(place: string, session: TableSession, servers: IceSource, shut = false): CallParts {
  const [dialog, setDialog] = useState<"closed" | "loading" | "open" | "failed">("closed");
  const close = () => setDialog("closed");
  // While a session connects, it does not know its seat yet.
  const plays = !shut && (session.seat.value !== null || session.view.value === null);

  useLayoutEffect(() => {
    if (!plays) return;
    sessions.set(place, session);
    const stop = session.listen((message) => {
      if (message.type !== "signal") return;
      const own = message.seat === session.seat.peek();
      // If it cannot be fetched, the ring comes again.
      callAt(place, servers).then(
        (call) => call.receive(message.data, { own }),
        () => undefined,
      );
    });
    return () => {
      stop();
      if (sessions.get(place) === session) sessions.delete(place);
      clearTimeout(handover);
      handover = setTimeout(endIfLeft, HANDOVER_MS);
    };
  }, [place, session, plays]);

  function open(): void {
    setDialog("loading");
    callAt(place, servers).then(
      () => setDialog("open"),
      () => setDialog("failed"),
    );
  }

  const { call, views } = (held.value?.place === place && held.value) || {};
  const active = call !== undefined && call.stage.value.name !== "off";
  const label = active ? t().actions.callSettings : t().actions.call;
  return {
    button: ({ worded } = { worded: false }) =>
      session.seat.value !== null &&
      session.view.value?.seats.length === 2 &&
      !session.view.value.seats.some(({ computer }) => computer) && (
        <Button
          class={`plain${worded ? " small" : ""}${active ? " in-call" : ""}`}
          icon={active ? PhoneCall : Phone}
          busy={dialog === "loading"}
          onPress={open}
          {...(worded ? { children: label } : { label })}
        />
      ),
    bar: call && views && <views.CallBar call={call} session={session} onSettings={open} />,
    banners: (
      <>
        {dialog === "failed" && <Dismissible text={explain("unreachable")} onDismiss={close} />}
        {call && views && <views.CallBanners call={call} session={session} quiet={dialog === "open"} />}
      </>
    ),
    dialog: call && views && dialog === "open" && (
      <views.CallDialog call={call} session={session} onClose={close} />
    ),
  };
}

async function callAt(place: string, servers: IceSource): Promise<Call> {
  const known = held.peek();
  if (known?.place === place) return known.call;
  const [views] = await Promise.all([import("./views"), loadLazyStrings()]);
  const other = held.peek();
  if (other?.place === place) return other.call;
  other?.call.close();
  const send = (data: string) => sessions.get(place)?.sendAside({ type: "signal", id: "call", data });
  const call = new views.Call(send, servers);
  held.value = { place, call, views };
  return call;
}

function endIfLeft(): void {
  const left = held.peek();
  if (!left || sessions.has(left.place)) return;
  held.value = null;
  left.call.close();
}

addEventListener("pagehide", () => held.peek()?.call.hangUp());
