import { useEffect, useState } from "preact/hooks";
import { adviceText } from "../../engine/words";
import { t } from "../../i18n/language";
import { ownLook, usePageLook } from "../../look/current";
import { decodeLook } from "../../look/look";
import { announce } from "../../ui/announcer";
import { Sides } from "../../viewer/Sides";
import { Viewer } from "../../viewer/Viewer";
import type { FedGame, LiveFeed } from "../feed";
import { InfoBanner, LinkBanners } from "../LinkBanners";
import { VoteMarks } from "../VoteMarks";
import { VoterRow } from "./VoterRow";
import { WatchAbout } from "./WatchAbout";
import { WatchHead } from "./WatchHead";
import "../../viewer/page/page.css";
import "../stream.css";

const NOTICE_MS = 5_000;

/** The viewer on a live board, in the host's look. While a vote is open on the move shown, a point is a vote. */
export function Watching({ feed, game: { analysis, serial } }: { feed: LiveFeed; game: FedGame }) {
  const { link, ballot } = feed;
  const [inHostsLook, setInHostsLook] = useState(true);
  const hosts = link.look.value === "" ? null : decodeLook(link.look.value);
  // The coordinates stay the host's, since those are what is called out.
  usePageLook(hosts && (inHostsLook ? hosts : { ...ownLook.value, coordinates: hosts.coordinates }));
  const tally = link.tally.value;
  const voting = tally !== null && feed.following.value && tally.node === analysis.stop.value.id;
  const round = tally?.round;
  useEffect(() => (round === undefined ? undefined : announce(t().stream.vote.opened)), [round]);

  return (
    <Viewer
      key={serial}
      analysis={analysis}
      head={<WatchHead feed={feed} />}
      sides={<Sides analysis={analysis} saysTurn />}
      controls={tally && <VoterRow feed={feed} tally={tally} size={analysis.grid.size} voting={voting} />}
      advice={<HostAdvice feed={feed} />}
      sketch={feed.sketch}
      about={<WatchAbout {...{ feed, analysis, inHostsLook, setInHostsLook }} />}
      banners={
        <>
          <LinkBanners link={link} />
          {link.state.value === "gone" && <InfoBanner>{t().stream.ended}</InfoBanner>}
          <News feed={feed} />
        </>
      }
      marks={() => voting && <VoteMarks tally={tally} size={analysis.grid.size} own={ballot.own.value} />}
      pointUse={voting ? { name: t().stream.vote.cast, run: (at) => ballot.cast(at) } : undefined}
      shortcuts={[{ key: "l", does: t().stream.rejoin, run: () => feed.rejoin() }]}
    />
  );
}

/** A viewer has no engine of their own, since the game may be one that people are playing. */
function HostAdvice({ feed }: { feed: LiveFeed }) {
  const advice = feed.advice.value;
  return (
    advice && (
      <p class="watch-advice small">
        <span class="quiet">{t().engine.hosts}</span> <b>{adviceText(advice)}</b>
      </p>
    )
  );
}

function News({ feed: { news } }: { feed: LiveFeed }) {
  const latest = news.value;
  useEffect(() => {
    const timer = setTimeout(() => {
      news.value = null;
    }, NOTICE_MS);
    return () => clearTimeout(timer);
  }, [news, latest]);
  return latest && <InfoBanner>{t().stream.news[latest]}</InfoBanner>;
}
