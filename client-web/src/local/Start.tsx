import { FolderOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { opensWithSwap2, sideCountOf } from "../board/surface";
import type { RawRooms } from "../core/room";
import { playJudge } from "../core/setups";
import { t } from "../i18n/language";
import { GamesDialog } from "../saved/GamesDialog";
import { library } from "../saved/library";
import { gameOf } from "../setup/draft";
import type { Terms } from "../setup/form";
import { useRememberedForm } from "../setup/lastChoices";
import { TermsForm } from "../setup/TermsForm";
import { navigate } from "../shell/router";
import { useTab } from "../shell/useTab";
import { boardPath } from "../studio/address";
import { Button } from "../ui/Button";
import { RequestError } from "../wire/http";
import { continuePath } from "./address";
import { tidyLibrary } from "./keeper";
import { lastNames, NameFields } from "./names";
import { LocalRoom } from "./room";
import { Unfinished } from "./Unfinished";

/** The games that wait to be finished, and the form for a new one. */
export function Start({ core, onBegin }: { core: RawRooms; onBegin: (room: LocalRoom) => void }) {
  const text = t().local;
  useTab(text.title);
  const form = useRememberedForm(playJudge);
  const [typed, setNames] = useState(lastNames.current.peek().names);
  const [listing, setListing] = useState(false);
  const game = gameOf(form.draft.value);
  const names = Array.from({ length: sideCountOf(game) }, (_, seat) => typed[seat] ?? "");

  async function begin(terms: Terms): Promise<void> {
    await tidyLibrary(core);
    const room = LocalRoom.open(core, terms);
    const refusal = room.rename(names);
    if (refusal) {
      room.close();
      throw new RequestError(refusal.code);
    }
    lastNames.update({ names });
    onBegin(room);
  }

  return (
    <div class="setup-page stack">
      <div class="local-head">
        <h1>{text.title}</h1>
        <Button class="small" icon={FolderOpen} onPress={() => setListing(true)}>
          {t().saved.title}
        </Button>
        <p class="quiet">{text.intro}</p>
      </div>
      {listing && (
        <GamesDialog current={undefined} onOpen={(id) => void open(id)} onClose={() => setListing(false)} />
      )}
      <Unfinished core={core} />
      <TermsForm form={form} submitLabel={text.start} onSubmit={begin}>
        <NameFields
          names={names}
          seats={opensWithSwap2(game) ? null : [...names.keys()]}
          onChange={setNames}
        />
      </TermsForm>
    </div>
  );
}

async function open(id: string): Promise<void> {
  const game = await library.get(id);
  navigate((game && continuePath(game)) ?? boardPath(id));
}
