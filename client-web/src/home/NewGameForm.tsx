import { ArrowLeftRight, Bot, ChevronDown, SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { StoneIcon } from "../board/Stone";
import { ComputerFields } from "../computer/ComputerFields";
import { lastComputer } from "../computer/lastComputer";
import { levelText } from "../computer/levels";
import { useComputerGame } from "../computer/useComputerGame";
import { explain, t } from "../i18n/language";
import { NameField } from "../settings/NameField";
import { describeClock } from "../setup/describe";
import { defaultOptions, type GameOptions, openRoom, plainRoom } from "../setup/startGame";
import { Link } from "../shell/Link";
import { Button } from "../ui/Button";
import { Choices } from "../ui/fields";
import { ErrorNote } from "../ui/Note";
import { Select } from "../ui/Select";
import { MAX_GRID_SIZE, MIN_GRID_SIZE } from "../wire/generated";
import { useRequest } from "../wire/useRequest";
import { CLOCKS, lastClock } from "./clocks";

const SIZES = Array.from({ length: MAX_GRID_SIZE - MIN_GRID_SIZE + 1 }, (_, index) => MIN_GRID_SIZE + index);

export function NewGameForm() {
  const [options, setOptions] = useState(() => ({
    ...defaultOptions(),
    clock: lastClock.current.peek().clock,
  }));
  const change = (changes: Partial<GameOptions>) => setOptions({ ...options, ...changes });
  const { busy, problem, run } = useRequest();
  const [opponent, setOpponent] = useState<"friend" | "computer">("friend");
  const computer = lastComputer.current.value;
  const computerGame = useComputerGame();
  const play = (against: typeof opponent) =>
    run(() => {
      setOpponent(against);
      lastClock.update({ clock: options.clock });
      return (against === "friend" ? openRoom : computerGame.open)(plainRoom(options));
    });
  const sideName = options.side === "random" ? t().setup.random : t().common.side(options.side);
  const colours = ([0, 1] as const).map((side) => ({
    value: side,
    label: (
      <>
        <StoneIcon side={side} />
        {t().common.side(side)}
      </>
    ),
  }));

  return (
    <>
      <form
        class="new-game stack tight"
        onSubmit={(event) => {
          event.preventDefault();
          void play("friend");
        }}
      >
        <Button class="primary large" busy={busy && opponent === "friend"}>
          {t().home.play}
        </Button>
        <Button
          class="play-computer"
          icon={Bot}
          busy={busy && opponent === "computer"}
          onPress={() => play("computer")}
        >
          {t().computer.play} <small class="quiet clipped">{levelText(computer)}</small>
        </Button>
        {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
        <details>
          <summary class="button plain small">
            {t().setup.options}: {t().setup.games.omok.name} {options.size}×{options.size}, {sideName}
            {options.clock.kind !== "none" && `, ${describeClock(options.clock).replaceAll(" ", "\u00a0")}`}
            <ChevronDown />
          </summary>
          <div class="card stack">
            <Select
              label={t().setup.size}
              options={SIZES.map((size) => ({ value: String(size), label: `${size}×${size}` }))}
              value={String(options.size)}
              onChange={(size) => change({ size: Number(size) })}
            />
            <Select
              label={t().setup.clock}
              options={CLOCKS.map((clock) => ({ value: JSON.stringify(clock), label: describeClock(clock) }))}
              value={JSON.stringify(options.clock)}
              onChange={(clock) => change({ clock: JSON.parse(clock) })}
            />
            <Choices<GameOptions["side"]>
              label={t().setup.colour}
              options={[...colours, { value: "random", label: t().setup.random }]}
              value={options.side}
              onChange={(side) => change({ side })}
            />
            <NameField name={options.name} onChange={(name) => change({ name })} />
            <section class="computer-options stack" aria-labelledby="computer-options">
              <h2 id="computer-options">{t().computer.name}</h2>
              <ComputerFields value={computer} onChange={lastComputer.update} />
            </section>
          </div>
        </details>
        <Link to="new" class="button">
          <SlidersHorizontal />
          {t().setup.title}
        </Link>
        <Link to="peer" class="button">
          <ArrowLeftRight />
          {t().home.peer}
        </Link>
      </form>
      {computerGame.dialog}
    </>
  );
}
