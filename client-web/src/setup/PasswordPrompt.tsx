import { useEffect, useState } from "preact/hooks";
import { explain, t } from "../i18n/language";
import { screenCount } from "../shell/router";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ErrorNote } from "../ui/Note";
import { useRequest } from "../wire/useRequest";
import { type Question, question } from "./password";

/** Asks for the host's password, over whichever screen or dialog needs it. */
export function PasswordPrompt() {
  // Back leaves the screen that asked.
  useEffect(() => screenCount.subscribe(() => question.peek()?.giveUp()), []);
  return question.value && <PasswordDialog {...question.value} />;
}

function PasswordDialog({ purpose, answer, giveUp }: Question) {
  const [password, setPassword] = useState("");
  const { busy, problem, run } = useRequest();
  const text = { ...t().password, ...t().password[purpose] };
  return (
    <Dialog title={text.title} onClose={giveUp}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void run(() => answer(password));
        }}
      >
        <p>{text.lead}</p>
        <label class="field">
          <span class="field-label">{text.label}</span>
          <input
            class="input"
            type="password"
            autocomplete="current-password"
            required
            aria-invalid={problem === "bad_password"}
            value={password}
            data-first-focus
            onInput={(event) => setPassword(event.currentTarget.value)}
          />
        </label>
        <p class="quiet small">{text.remembered}</p>
        {problem && <ErrorNote>{problem === "bad_password" ? text.wrong : explain(problem)}</ErrorNote>}
        <div class="row fill">
          <Button onPress={giveUp}>{t().common.cancel}</Button>
          <Button class="primary" busy={busy}>
            {text.go}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
