import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { cameThroughHistory } from "../../shell/router";
import type { GameCard } from "../../wire/generated";
import { listGames, PAGE_GAMES, type Search } from "../api";
import { Listing } from "../listing";
import { useRefresh } from "./changes";

/** How many searches Back can return to without a wait. */
const KEPT = 10;

const recent = new Map<string, Listing<GameCard>>();

/** The games of a search. Back and Forward find its pages, and the place among them, as they were left. */
export function useListing(search: Search): Listing<GameCard> {
  const key = new URLSearchParams(search).toString();
  const listing = useMemo(() => {
    const known = cameThroughHistory() ? recent.get(key) : undefined;
    const chosen = known ?? newListing(search);
    recent.delete(key);
    recent.set(key, chosen);
    for (const old of [...recent.keys()].slice(0, -KEPT)) recent.delete(old);
    return chosen;
  }, [key]);
  useRefresh(() => void listing.refresh(), listing);

  const path = useRef(location.pathname);
  useLayoutEffect(() => {
    if (listing.items.peek()) scrollTo(0, listing.scroll);
    const remember = () => {
      // Leaving scrolls to the top, which is no place of the reader's.
      if (location.pathname === path.current) listing.scroll = scrollY;
    };
    addEventListener("scroll", remember);
    return () => removeEventListener("scroll", remember);
  }, [listing]);
  return listing;
}

function newListing(search: Search): Listing<GameCard> {
  return new Listing(async (cursor, wanted) => {
    const limit = String(Math.max(wanted, PAGE_GAMES));
    const { games, next } = await listGames({ ...search, limit }, cursor);
    return { items: games, next };
  });
}
