import { t } from "../i18n/language";
import { Dialog } from "../ui/Dialog";
import { KeyList } from "../ui/KeyList";
import type { PageShortcut } from "./useKeys";

export function HelpDialog({ more, onClose }: { more: readonly PageShortcut[]; onClose: () => void }) {
  const { help, autoplay, numbers, comment, marks, tools } = t().viewer;
  const shortcuts = [
    { keys: ["←", "→"], does: t().settings.keyStep },
    { keys: ["Home", "End"], does: help.ends },
    { keys: ["↑", "↓"], does: help.branches },
    { keys: ["Space"], does: autoplay.start },
    { keys: ["/", "1–9"], does: t().settings.keyType },
    ...more.map(({ key, does }) => ({ keys: [key.toUpperCase()], does })),
    { keys: ["B", "T"], does: t().settings.keyRead },
    { keys: ["#"], does: numbers },
    { keys: ["C"], does: comment.write },
    { keys: ["M"], does: marks.title },
    { keys: ["P"], does: tools.promoteHint },
    { keys: ["Delete"], does: tools.deleteHint },
    { keys: ["Ctrl", "Z"], does: tools.undoHint },
    { keys: ["?"], does: help.title },
  ];
  return (
    <Dialog title={help.title} onClose={onClose}>
      <p class="small">{help.intro}</p>
      <div class="small">
        <KeyList shortcuts={shortcuts} />
      </div>
    </Dialog>
  );
}
