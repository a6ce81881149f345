import { ArrowLeftRight } from "lucide-preact";
import { currentLanguage, t } from "../i18n/language";
import { timeAgo } from "../i18n/timeAgo";
import { Link } from "../shell/Link";
import { pairingPath } from "./address";
import { knownPairings, pairingMemory } from "./memory";

interface Unfinished {
  id: string;
  at: number;
  friend: string;
}

/** The peer-to-peer games that are on. They need no core to be listed. */
export function unfinishedPairings(): Unfinished[] {
  return knownPairings().flatMap(({ id, at }) => {
    const friend = pairingMemory(id).current.value.against;
    return friend === undefined ? [] : { id, at, friend };
  });
}

export function PeerRows({ pairings }: { pairings: readonly Unfinished[] }) {
  const { home } = t();
  return (
    <>
      {pairings.map(({ id, at, friend }) => (
        <li key={id} class="game-row card">
          <Link to={pairingPath(id)}>
            <span class="game-row-icon">
              <ArrowLeftRight />
            </span>
            <div>
              <h3 class="clipped">{friend ? home.versus(friend) : home.unnamedGame}</h3>
              <p class="quiet small">
                {home.peer} · {timeAgo(Date.now() - at, currentLanguage())}
              </p>
            </div>
          </Link>
        </li>
      ))}
    </>
  );
}
