import type { CoreProblem } from "../core/load";
import { explain, t } from "../i18n/language";
import { ReloadButton } from "../offline/ReloadButton";
import { MessageScreen } from "../shell/MessageScreen";

/** Why a page that needs the core cannot start. */
export function NoCore({ problem }: { problem: CoreProblem }) {
  const { noCore } = t().viewer;
  if (problem !== "unreachable") return <MessageScreen title={noCore.title} text={noCore[problem]} />;
  return (
    <MessageScreen title={t().shell.notLoadedTitle} text={explain(problem)}>
      <ReloadButton label={t().common.retry} />
    </MessageScreen>
  );
}
