import type { OfferKind } from "../../wire/generated";

export const nextGame = {
  kinds: { rematch: "Rematch", new_game: "New game", swap: "Swap & new" } satisfies Record<
    Exclude<OfferKind, "draw" | "truce" | "takeback">,
    string
  >,
  youGet: (side: string) => `You get ${side}`,
  youOffer: (kind: string) => `You offered: ${kind}`,
  theyOffer: (kind: string) => `Your opponent offers: ${kind}`,
  sideOffers: (side: string, kind: string) => `${side} offers: ${kind}`,
  accept: "Accept",
  decline: "Decline",
  withdraw: "Withdraw",
  declined: "Your opponent declined.",
  withdrawn: "Your opponent withdrew the offer.",
  named: {
    declined: (name: string) => `${name} declined.`,
    withdrawn: (name: string) => `${name} withdrew the offer.`,
  },
  stay: "Stay here to watch the next game.",
  youGo: (side: number): string => (side === 0 ? "You open" : "You go second"),
  theirTurnToOffer: "You have offered several times. The next offer is your opponent’s to make.",
  other: "Offer a different game",
  different: "A different game",
  send: "Send the offer",
  yourColour: "Your colour",
  formMissing: "The form could not be loaded. Check your connection and reload the page.",
  seeChanges: "See the changes",
  changesTitle: "What would change",
  changes: { game: "Game", options: "Options", layout: "Board", clock: "Clock" },
  becomes: "becomes",
  noOptions: "None",
  asPictured: "Laid out anew, as pictured",
};
