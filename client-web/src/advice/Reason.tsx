import type { EngineProblem } from "../engine/load";
import type { Obstacle } from "../engine/protocol";
import { reasonText } from "../engine/words";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";

/** Why the engine has nothing to say, with a way to ask again where that may help. */
export function Reason({ reason, onRetry }: { reason: EngineProblem | Obstacle; onRetry: () => void }) {
  return (
    <div class="advice-row">
      <p role={typeof reason === "string" ? "alert" : undefined}>{reasonText(reason)}</p>
      {(reason === "crashed" || reason === "unreachable") && (
        <Button class="small" onPress={onRetry}>
          {t().common.retry}
        </Button>
      )}
    </div>
  );
}
