import { FileUp, Upload } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n/language";
import { gamePath } from "../../shell/paths";
import { cameThroughHistory, navigate } from "../../shell/router";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Chooser } from "./Chooser";
import {
  closeImport,
  forgetImport,
  importSources,
  openImport,
  type Progress,
  stage,
  stopImport,
} from "./importer";
import { soleGame } from "./outcome";
import { Question } from "./Question";
import { Report } from "./Report";
import { sourceName } from "./sourceWords";
import { dragging, useIncoming } from "./useIncoming";
import "./importing.css";

export { forgetImport, importSources };

/** The Import button, with all that follows from it, from a drop or from a paste. */
export function Import() {
  useIncoming(importSources);
  useLayoutEffect(() => {
    if (!cameThroughHistory()) forgetImport();
  }, []);
  return (
    <>
      <Button icon={Upload} onPress={openImport}>
        {t().importing.open}
      </Button>
      <ImportSteps />
    </>
  );
}

/** Whatever step the import is at. */
export function ImportSteps() {
  const text = t().importing;
  const now = stage.value;
  const sole = now?.step === "done" ? soleGame(now.outcomes, now.asked) : undefined;
  useLayoutEffect(() => {
    if (!sole) return;
    closeImport();
    navigate(gamePath(sole.id));
  }, [sole]);

  return (
    <>
      {dragging.value && !now && (
        <div class="drop-cover">
          <FileUp />
          <p>{text.dropNow}</p>
        </div>
      )}
      {now && !sole && (
        <Dialog key={now.step} title={text.titles[now.step]} firm onClose={stopImport}>
          <div class="importing stack" data-step={now.step}>
            {now.step === "choosing" && <Chooser tooMany={now.tooMany ?? false} />}
            {now.step === "working" && <Working progress={now.progress} />}
            {now.step === "asking" && <Question outcomes={now.outcomes} />}
            {now.step === "done" && <Report outcomes={now.outcomes} stopped={now.stopped} />}
          </div>
        </Dialog>
      )}
    </>
  );
}

function Working({ progress: { storing, source, number, count, sent, share } }: { progress: Progress }) {
  const text = t().importing;
  const doing = storing ? text.storing : text.checking;
  return (
    <>
      <div class="stack tight">
        <p role="status">{doing}</p>
        {/* Once the last file has gone, the server cannot say how far it has read. */}
        {sent === 1 && number === count ? (
          <progress key="reading" aria-label={doing} />
        ) : (
          <progress key="sending" aria-label={doing} value={share} />
        )}
        <p class="quiet small clipped">
          {count > 1 && `${text.fileOf(number, count)} · `}
          <bdi>{sourceName(source)}</bdi>
        </p>
      </div>
      <Button onPress={stopImport}>{storing ? text.stop : t().common.cancel}</Button>
    </>
  );
}
