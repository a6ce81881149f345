import { Button } from "../ui/Button";
import { ErrorNote } from "../ui/Note";
import type { Fault } from "./faults";
import type { SetupForm } from "./form";

interface FaultNoteProps {
  form: SetupForm;
  part: Fault["part"];
  onRemedy?: () => void;
}

/** Why the set-up cannot be played, if this part of the form is the reason. */
export function FaultNote({ form, part, onRemedy }: FaultNoteProps) {
  const fault = form.fault.value;
  if (fault?.part !== part) return null;
  const { remedy } = fault;
  return (
    <div class="setup-fault stack tight" tabIndex={-1}>
      <ErrorNote>{fault.words()}</ErrorNote>
      {remedy && (
        <Button
          class="small"
          onPress={({ currentTarget }) => {
            // The button is about to go, and focus must not go with it.
            const editor = currentTarget instanceof Element ? currentTarget.closest(".editor") : null;
            editor?.querySelector<HTMLElement>(":checked")?.focus({ preventScroll: true });
            form.build(remedy.apply(form.draft.peek().layout));
            form.forgetFault();
            onRemedy?.();
          }}
        >
          {remedy.label()}
        </Button>
      )}
    </div>
  );
}
