import { MonitorSmartphone } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { explain, t } from "../../i18n/language";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { ErrorNote, Note } from "../../ui/Note";
import type { Shelf } from "../../wire/generated";
import { useRequest } from "../../wire/useRequest";
import { joinShelf } from "../api";
import { gamesChanged } from "../list/changes";

/** The secret of the private link that opened the page, which is taken out of the address bar. */
export function useOfferedLink(): [link: string | null, forget: () => void] {
  const [link, setLink] = useState(linkInAddress);
  useLayoutEffect(() => {
    const take = () => {
      const offered = linkInAddress();
      if (offered === null) return;
      setLink(offered);
      history.replaceState(history.state, "", location.pathname + location.search);
    };
    take();
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);
  return [link, () => setLink(null)];
}

function linkInAddress(): string | null {
  // Chat apps take the punctuation after a link for a part of it.
  return /^#link=([\w-]+)/.exec(location.hash)?.[1] ?? null;
}

interface JoinCardProps {
  link: string;
  shelf: Shelf | null;
  onDone: () => void;
}

export function JoinCard({ link, shelf, onDone }: JoinCardProps) {
  const text = t().devices;
  const { busy, problem, run } = useRequest();
  const own = shelf ? shelf.games + shelf.hidden : 0;
  const leave = () => {
    onDone();
    document.querySelector("main")?.focus();
  };
  const join = async () => {
    await joinShelf(link);
    gamesChanged();
    announce(text.joined);
    leave();
  };
  return (
    <section class="join-card card stack" aria-labelledby="join-title">
      <MonitorSmartphone />
      <h2 id="join-title">{text.joinTitle}</h2>
      <p>{text.joinLead}</p>
      {own > 0 && <p>{text.joinOwn(t().record.games(own))}</p>}
      <Note>{text.joinWarning}</Note>
      {/* A secret that was cut short is refused as unreadable. */}
      {problem && <ErrorNote>{explain(problem === "bad_message" ? "bad_link" : problem)}</ErrorNote>}
      <div class="row fill">
        <Button onPress={leave}>{t().common.cancel}</Button>
        <Button class="primary" busy={busy} onPress={() => void run(join)}>
          {text.join}
        </Button>
      </div>
    </section>
  );
}
