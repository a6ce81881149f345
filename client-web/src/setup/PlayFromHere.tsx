import { useLayoutEffect, useState } from "preact/hooks";
import { SmallBoard } from "../board/SmallBoard";
import { StoneIcon } from "../board/Stone";
import { useComputerGame } from "../computer/useComputerGame";
import { explain, t } from "../i18n/language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ErrorNote } from "../ui/Note";
import type { Chart, Setup } from "../wire/generated";
import { useRequest } from "../wire/useRequest";
import { ClockFields } from "./ClockFields";
import { describeClock, describeGame, describeOptions } from "./describe";
import { clockOf, draftOf } from "./draft";
import { FaultNote } from "./FaultNote";
import { SetupForm } from "./form";
import { type Opponent, type OwnSide, RoomFields, useRoomChoices } from "./RoomFields";
import { openRoom } from "./startGame";
import "./setup.css";

/** Makes a room whose game begins as `setup` says, and goes there. The side to move is offered first. */
export function PlayFromHere({
  setup,
  chart,
  onClose,
}: {
  setup: Setup;
  chart?: Chart | null | undefined;
  onClose: () => void;
}) {
  // The board behind the dialog may move on, and the game must be the one that was asked for.
  const [game] = useState(setup);
  const [form] = useState(() => new SetupForm(draftOf(game, { kind: "none" })));
  const [side, setSide] = useState<OwnSide>(game.start?.turn ?? 0);
  const [opponent, setOpponent] = useState<Opponent>("friend");
  const computerGame = useComputerGame();
  const open = opponent === "computer" ? computerGame.open : openRoom;
  const choices = useRoomChoices();
  const { busy, problem, run } = useRequest();
  const text = t().position;
  const { start, board } = game;
  const draft = form.draft.value;
  useLayoutEffect(() => form.forgetFault(), [form, draft]);

  async function create(): Promise<void> {
    const terms = await form.check();
    if (terms) await open({ ...terms, side, visibility: choices.visibility, name: choices.name });
  }

  if (computerGame.dialog) return <>{computerGame.dialog}</>;
  return (
    <Dialog title={text.playFromHere} wide onClose={onClose}>
      <form
        class="setup"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          void run(create);
        }}
      >
        <div class="setup-columns from-here">
          <figure class="stack tight">
            <SmallBoard board={board} chart={chart} stones={start?.stones ?? []} description={text.start} />
            {start && (
              <figcaption>
                <StoneIcon side={start.turn} />
                {text.movesFirst(t().common.side(start.turn))}
              </figcaption>
            )}
          </figure>
          <div class="setup-fields">
            <ClockFields form={form} />
            <RoomFields
              game={game}
              choices={choices}
              side={side}
              onSide={setSide}
              opponent={opponent}
              onOpponent={setOpponent}
            />
          </div>
        </div>
        <div class="setup-submit">
          <FaultNote form={form} part="server" />
          {form.fault.value?.part === "board" && <ErrorNote>{form.fault.value.words()}</ErrorNote>}
          {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
          <p class="setup-summary">
            <strong>{describeGame(game)}</strong>{" "}
            <span class="quiet">{[describeClock(clockOf(draft)), ...describeOptions(game)].join(" · ")}</span>
          </p>
          <Button class="primary" busy={busy} firstFocus>
            {t().setup.create}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
