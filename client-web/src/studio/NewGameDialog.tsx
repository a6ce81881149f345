import { useLayoutEffect, useState } from "preact/hooks";
import { describeKindFully, rulesName } from "../archive/words";
import { sideCountOf } from "../board/surface";
import { studyJudge } from "../core/setups";
import { t } from "../i18n/language";
import { ALL_RULES, chosenSize, drawnSize, type Rules } from "../setup/draft";
import { FaultNote } from "../setup/FaultNote";
import { SetupForm } from "../setup/form";
import { RuleFields, SizeField } from "../setup/GameFields";
import { GoFields } from "../setup/GoFields";
import { EMPTY_LAYOUT } from "../setup/layout";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choices, Switch } from "../ui/fields";
import type { Desk } from "./desk";
import { studioMemory } from "./memory";
import { draftAfter, emptyRecord, freeGame } from "./records";
import "../setup/setup.css";

/** Begins as the open game is, so that N and Enter give the next game of a series. */
export function NewGameDialog({ desk, onClose }: { desk: Desk; onClose: () => void }) {
  const [{ game, info }] = useState(desk.analysis.header);
  const [built] = useState(() => draftAfter(game));
  const [form] = useState(() => new SetupForm(built, studyJudge));
  const [free, setFree] = useState(game.rules === "free" || game.rules === "other");
  const [swapped, setSwapped] = useState(false);
  const { copyTerrain } = studioMemory.current.value;
  const draft = form.draft.value;
  const isGo = draft.rules === "go";
  const terrain = !isGo && describeKindFully(freeGame(desk.analysis.grid)).slice(1).join(" · ");
  const { studio, setup, viewer } = t();
  const text = studio.newGame;

  useLayoutEffect(
    () => form.change({ layout: copyTerrain ? built.layout : EMPTY_LAYOUT }),
    [form, built, copyTerrain],
  );
  // A size that is half typed is no fault yet.
  useLayoutEffect(() => {
    if (form.fault.peek() || chosenSize(draft) === drawnSize(draft)) void form.check();
  }, [form, draft]);

  function choose(rules: Rules | "free"): void {
    setFree(rules === "free");
    form.change(rules === "free" ? { rules: "freestyle", opening: "free" } : { rules });
  }

  async function start(): Promise<void> {
    const terms = await form.check();
    if (!terms) return;
    const players = swapped
      ? [1, 0].map((side) => info.players[side] ?? {})
      : info.players.slice(0, sideCountOf(terms.game));
    onClose();
    desk.start(emptyRecord(free ? freeGame(form.grid.peek()) : terms.game, players));
  }

  return (
    <Dialog title={text.title} onClose={onClose}>
      <form
        class="stack studio-new"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          void start();
        }}
      >
        <Choices<Rules | "free">
          label={text.rules}
          options={(["free", ...ALL_RULES] as const).map((value) => ({ value, label: rulesName(value) }))}
          value={free ? "free" : draft.rules}
          hint={free ? viewer.unjudged.free : setup.games[draft.rules].summary}
          onChange={choose}
        />
        {isGo ? <GoFields form={form} /> : <SizeField form={form} />}
        {draft.rules === "omok" && (
          <Switch
            label={setup.terms.immediate}
            hint={setup.windows.immediate.meaning}
            on={draft.window === "immediate"}
            onChange={(on) => form.change({ window: on ? "immediate" : "done" })}
          />
        )}
        {!free && draft.rules !== "omok" && <RuleFields form={form} />}
        {terrain && (
          <div>
            <Switch
              label={text.copy}
              on={copyTerrain}
              onChange={(on) => studioMemory.update({ copyTerrain: on })}
            />
            <p class="quiet small">{terrain}</p>
          </div>
        )}
        {info.players.some(({ name }) => name) && (
          <Switch label={text.swap} on={swapped} onChange={setSwapped} />
        )}
        {!isGo && <FaultNote form={form} part="board" />}
        <Button class="primary" firstFocus>
          {text.start}
        </Button>
        {desk.label.value && <p class="quiet small">{text.kept}</p>}
      </form>
    </Dialog>
  );
}
