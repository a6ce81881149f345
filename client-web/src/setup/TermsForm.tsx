import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { explain, t } from "../i18n/language";
import { Button } from "../ui/Button";
import { ErrorNote } from "../ui/Note";
import { useRequest } from "../wire/useRequest";
import { BoardEditor } from "./BoardEditor";
import { ClockFields } from "./ClockFields";
import { describeClock, describeGame, describeOptions } from "./describe";
import { clockOf, gameOf, type Rules } from "./draft";
import { FaultNote } from "./FaultNote";
import type { SetupForm, Terms } from "./form";
import { GameChoice } from "./GameCards";
import { RuleFields, SizeField, StartField } from "./GameFields";
import { GoFields } from "./GoFields";
import { SurfacePreview } from "./SurfaceFields";
import "./setup.css";

/** Long enough that a number is not refused while it is half typed. */
const TYPING_PAUSE_MS = 350;

interface TermsFormProps {
  form: SetupForm;
  submitLabel: string;
  /** Is called only with terms that the judge accepts. */
  onSubmit: (terms: Terms) => void | Promise<void>;
  /** Further fields. */
  children?: ComponentChildren;
}

/** The choice of a game, a board and a clock. */
export function TermsForm({ form, submitLabel, onSubmit, children }: TermsFormProps) {
  const draft = form.draft.value;
  const isGo = draft.rules === "go";
  const element = useRef<HTMLFormElement>(null);
  const { busy, problem, run } = useRequest();
  const [refusals, setRefusals] = useState(0);

  useEffect(() => {
    const timer = setTimeout(() => void form.check(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [form, draft]);

  useLayoutEffect(() => {
    const note = refusals > 0 ? element.current?.querySelector<HTMLElement>(".setup-fault") : null;
    note?.focus({ preventScroll: true });
    note?.scrollIntoView({ block: "center" });
  }, [refusals]);

  /** A starting position does not carry over between Go and the other games. */
  function choose(rules: Rules): void {
    const { start, ...rest } = draft;
    form.draft.value = (rules === "go") === isGo ? { ...draft, rules } : { ...rest, rules };
  }

  async function submit(): Promise<void> {
    const terms = await form.inTurn(() => form.check());
    if (!element.current) return;
    if (terms) await onSubmit(terms);
    else setRefusals((count) => count + 1);
  }

  return (
    <form
      ref={element}
      class="setup"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        void run(submit);
      }}
    >
      {(form.limits.sides ?? 2) === 2 && <GameChoice value={draft.rules} onChange={choose} />}
      <div class="setup-columns">
        <div class="setup-fields">
          <StartField form={form} />
          {isGo ? <GoFields form={form} /> : <SizeField form={form} />}
          <RuleFields form={form} />
          <ClockFields form={form} />
          {children}
        </div>
        {isGo ? <SurfacePreview form={form} /> : <BoardEditor form={form} />}
      </div>
      <div class="setup-submit">
        <FaultNote form={form} part="server" />
        {problem && <ErrorNote>{explain(problem)}</ErrorNote>}
        <Summary form={form} />
        <Button class="primary" busy={busy}>
          {submitLabel}
        </Button>
      </div>
    </form>
  );
}

function Summary({ form }: { form: SetupForm }) {
  const fault = form.fault.value;
  if (fault && fault.part !== "server")
    return (
      <p class="setup-summary" data-refused>
        <strong>{t().setup.unplayable}</strong> <span class="quiet">{fault.words()}</span>
      </p>
    );
  const game = gameOf(form.draft.value);
  const drawn =
    game.rules === "go" ? game : { ...game, board: { ...game.board, size: form.grid.value.size } };
  return (
    <p class="setup-summary">
      <strong>{describeGame(drawn)}</strong>{" "}
      <span class="quiet">
        {[describeClock(clockOf(form.draft.value)), ...describeOptions(game)].join(" · ")}
      </span>
    </p>
  );
}
