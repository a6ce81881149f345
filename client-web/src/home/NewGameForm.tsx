import { ArrowLeftRight, Bot, ChevronDown, SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { StoneIcon } from "../board/Stone";
import { ComputerFields } from "../computer/ComputerFields";
import { lastComputer } from "../computer/lastComputer";
import { levelText } from "../computer/levels";
import { useComputerGame } from "../computer/useComputerGame";
import { explain, t } from "../i18n/language";
import { NameField } from "../settings/NameField";
import { Link } from "../shell/Link";
import { Button } from "../ui/Button";
import { Choices } from "../ui/fields";
import { ErrorNote } from "../ui/Note";
import { MAX_GRID_SIZE, MIN_GRID_SIZE } from "../wire/generated";
import { useRequest } from "../wire/useRequest";
import { defaultOptions, type GameOptions, openRoom, plainRoom } from "./startGame";

const SIZES = Array.from({ length: MAX_GRID_SIZE - MIN_GRID_SIZE + 1 }, (_, index) => MIN_GRID_SIZE + index);

export function NewGameForm() {
  const [options, setOptions] = useState(defaultOptions);
  const change = (changes: Partial<GameOptions>) => setOptions({ ...options, ...changes });
  const { busy, problem, run } = useRequest();
  const [opponent, setOpponent] = useState<"friend" | "computer">("friend");
  const computer = lastComputer.current.value;
  const computerGame = useComputerGame();
  const play = (against: typeof opponent) =>
    run(() => {
      setOpponent(against);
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
            <ChevronDown />
          </summary>
          <div class="card stack">
            <label class="field">
              <span class="field-label">{t().setup.size}</span>
              <span class="select">
                <select
                  class="input"
                  value={options.size}
                  onChange={(event) => change({ size: Number(event.currentTarget.value) })}
                >
                  {SIZES.map((size) => (
                    <option key={size} value={size}>
                      {size}×{size}
                    </option>
                  ))}
                </select>
                <ChevronDown />
              </span>
            </label>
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
