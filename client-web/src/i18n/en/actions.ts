import type { ActionKind } from "../../wire/generated";

export const actions = {
  kinds: {
    place: "Place",
    remove: "Remove",
    done: "Done",
    pass: "Pass",
    choose: "Choose",
    delegate: "Delegate",
    mark: "Mark",
    agree: "Agree",
    refuse: "Refuse",
    resign: "Resign",
  } satisfies Record<ActionKind, string>,
  autoDone: "Auto Done",
  autoDoneHint: "Presses Done for you when there is nothing to remove",
  passTitle: "Pass this turn?",
  passText: "You place no stone. Two passes in a row tie the game.",
  resignTitle: "Resign this game?",
  resignText: "Your opponent wins.",
  take: (side: string) => `Take ${side}`,
  chat: "Chat",
  chatUnread: (lines: number) => `Chat, ${lines} unread`,
  call: "Call",
  callSettings: "Call settings",
  closeChat: "Close the chat",
};
