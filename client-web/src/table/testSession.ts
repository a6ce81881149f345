/** A session for the unit tests. */

import type { ConnectionListener } from "../connection/connection";
import { type Code, PROTOCOL, type RoomEvent, type ServerMessage } from "../wire/generated";
import type { Aside, Command, Update, Welcome } from "../wire/messages";
import type { Problem } from "../wire/problem";
import { TableSession } from "./session";
import { nextUpdate, openingView } from "./testViews";

/** White's session, over a connection that the test drives. */
export function seated(first = openingView()) {
  const line = {
    sent: [] as (Command | Aside)[],
    resyncs: 0,
    told: [] as Problem[],
    listener: null as ConnectionListener | null,
  };
  const session = new TableSession({
    open: (listener) => {
      line.listener = listener;
    },
    send: (command) => line.sent.push(command),
    resync: () => line.resyncs++,
    close: () => undefined,
  });
  session.open();
  session.watch((happening) => happening.type === "refused" && line.told.push(happening.code));
  const receive = (message: ServerMessage) => line.listener?.received(message);
  const visitor = { seat: 1, side: 1, invited: null, asking: false, creator: false, chat: [] };
  const welcome = (view = first, more: Partial<Welcome> = {}) =>
    receive({ type: "welcome", protocol: PROTOCOL, ...visitor, view, ...more });
  const update = (events: RoomEvent[], more?: Partial<Update>) =>
    receive(nextUpdate(session.view.value ?? first, events, more));
  const refuse = (code: Code) =>
    receive({ type: "refused", id: line.sent.at(-1)?.id ?? null, code, message: "" });
  welcome();
  return { session, line, receive, welcome, update, refuse };
}
