import type { OfferKind } from "../../wire/generated";

export const nextGame = {
  kinds: { rematch: "Rematch", new_game: "New game", swap: "Swap & new" } satisfies Record<OfferKind, string>,
  youGet: (side: string) => `You get ${side}`,
  youOffer: (kind: string) => `You offered: ${kind}`,
  theyOffer: (kind: string) => `Your opponent offers: ${kind}`,
  sideOffers: (side: string, kind: string) => `${side} offers: ${kind}`,
  accept: "Accept",
  decline: "Decline",
  withdraw: "Withdraw",
  declined: "Your opponent declined.",
  withdrawn: "Your opponent withdrew the offer.",
  stay: "Stay here to watch the next game.",
};
