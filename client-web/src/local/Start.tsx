import { FolderOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { opensWithSwap2, sideCountOf } from "../board/surface";
import { ComputerFields } from "../computer/ComputerFields";
import { lastComputer, readComputer } from "../computer/lastComputer";
import type { RawRooms } from "../core/room";
import { playJudge } from "../core/setups";
import { t } from "../i18n/language";
import { GamesDialog } from "../saved/GamesDialog";
import { library } from "../saved/library";
import { preferences } from "../settings/preferences";
import { gameOf } from "../setup/draft";
import type { Terms } from "../setup/form";
import { useRememberedForm } from "../setup/lastChoices";
import { SideField, sideIn } from "../setup/SideField";
import { TermsForm } from "../setup/TermsForm";
import { boardPath } from "../shell/paths";
import { navigate } from "../shell/router";
import { useTab } from "../shell/useTab";
import { Button } from "../ui/Button";
import { Choices } from "../ui/fields";
import { ErrorNote } from "../ui/Note";
import { useRootMark } from "../ui/useRootMark";
import type { Side } from "../wire/generated";
import { RequestError } from "../wire/http";
import { type ComputerWish, continuePath } from "./address";
import { tidyLibrary } from "./keeper";
import { lastNames, NameFields } from "./names";
import { LocalRoom } from "./room";
import { Unfinished } from "./Unfinished";
import { openAgainst } from "./wish";

interface StartProps {
  core: RawRooms;
  /** With it the computer is chosen at first. One that names a game has been refused. */
  wish: ComputerWish | null;
  onBegin: (room: LocalRoom) => void;
}

/** The games that wait to be finished, and the form for a new one. */
export function Start({ core, wish, onBegin }: StartProps) {
  const text = t().local;
  useTab(text.title);
  const form = useRememberedForm(playJudge);
  const [typed, setNames] = useState(lastNames.current.peek().names);
  const [listing, setListing] = useState(false);
  const [opponent, setOpponent] = useState<"person" | "computer">(wish ? "computer" : "person");
  const [computer, setComputer] = useState(() => readComputer({ ...lastComputer.current.peek(), ...wish }));
  const [chosenSide, setSide] = useState<Side | "random">(0);
  const game = gameOf(form.draft.value);
  const side = sideIn(game, chosenSide);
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

  async function beginAgainst(terms: Terms): Promise<void> {
    lastComputer.update(computer);
    const person = { side: side === "random" ? undefined : side, name: preferences.current.peek().name };
    onBegin(await openAgainst(core, terms, computer, person));
  }

  useRootMark("setup");
  const isSolo = opponent === "computer";
  return (
    <div class="setup-page stack">
      <div class="local-head">
        <h1>{text.title}</h1>
        <Button class="small" icon={FolderOpen} onPress={() => setListing(true)}>
          {t().saved.title}
        </Button>
        <p class="quiet">{isSolo ? text.computerIntro : text.intro}</p>
      </div>
      {wish?.game && <ErrorNote>{text.badWish}</ErrorNote>}
      {listing && (
        <GamesDialog current={undefined} onOpen={(id) => void open(id)} onClose={() => setListing(false)} />
      )}
      <Unfinished core={core} />
      <TermsForm form={form} submitLabel={text.start} onSubmit={isSolo ? beginAgainst : begin}>
        <Choices
          label={t().computerAccess.opponent}
          options={[
            { value: "person", label: t().computerAccess.opponents.friend },
            { value: "computer", label: t().computerAccess.opponents.computer },
          ]}
          value={opponent}
          onChange={setOpponent}
        />
        {isSolo ? (
          <>
            <ComputerFields value={computer} onChange={setComputer} />
            <SideField game={game} others={["random"]} value={side} onChange={setSide} />
          </>
        ) : (
          <NameFields
            names={names}
            seats={opensWithSwap2(game) ? null : [...names.keys()]}
            onChange={setNames}
          />
        )}
      </TermsForm>
    </div>
  );
}

async function open(id: string): Promise<void> {
  const game = await library.get(id);
  navigate((game && continuePath(game)) ?? boardPath(id));
}
