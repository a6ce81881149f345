import { useEffect, useMemo } from "preact/hooks";
import { socketUrl } from "../shell/site";
import { LiveFeed } from "./feed";

/** The live games, for as long as the component is shown. */
export function useLiveFeed(): LiveFeed {
  const feed = useMemo(() => new LiveFeed(socketUrl("api/live/ws")), []);
  useEffect(() => feed.open(), [feed]);
  return feed;
}
