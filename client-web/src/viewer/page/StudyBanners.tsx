import { Info, X } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { socketsBlocked } from "../../connection/blocked";
import { explain, t } from "../../i18n/language";
import { ReloadButton } from "../../offline/ReloadButton";
import { Button } from "../../ui/Button";
import { useStanding } from "../../ui/standing";
import type { Sitting } from "./sitting";
import type { StudyLink } from "./studyLink";

const NOTICE_MS = 5_000;
const LONG_NOTICE_MS = 10_000;

/** What a study has to say: that it cannot be saved, or who may edit. */
export function StudyBanners({ sitting }: { sitting: Sitting }) {
  const link = sitting.link.value;
  const making = sitting.making.value;
  const { study, common, connection } = t();
  useStanding(link?.obstacle.value && explain(link.obstacle.value));
  return (
    <>
      {making !== null && typeof making === "object" && (
        <div class="banner">
          <p>
            {study.notSaved} {explain(making.problem)}
          </p>
          <Button class="primary" onPress={() => void sitting.makeStudy()}>
            {common.retry}
          </Button>
        </div>
      )}
      {link?.state.value === "gone" && (
        <div class="banner">
          <Info />
          <p>{study.gone}</p>
        </div>
      )}
      {link?.obstacle.value && (
        <div class="banner">
          <Info />
          <p>{explain(link.obstacle.value)}</p>
        </div>
      )}
      {link?.state.value === "lost" && socketsBlocked.value && (
        <div class="banner">
          <Info />
          <p>{connection.blocked}</p>
        </div>
      )}
      {link?.state.value === "outdated" && (
        <div class="banner">
          <p>{connection.outdated}</p>
          <ReloadButton />
        </div>
      )}
      {sitting.openedUp.value && <OpenByLink />}
      {link && <Rights key={link.id} link={link} />}
    </>
  );
}

function OpenByLink() {
  const [shown, setShown] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setShown(false), LONG_NOTICE_MS);
    return () => clearTimeout(timer);
  }, []);
  return shown ? (
    <div class="banner brief">
      <p>{t().study.openByLink}</p>
      <Button class="plain" icon={X} label={t().common.close} onPress={() => setShown(false)} />
    </div>
  ) : null;
}

/** Tells a visitor when the owners let them edit, and when they take that back. */
function Rights({ link }: { link: StudyLink }) {
  const editors = link.owner.value ? undefined : link.presence.value?.editors;
  const known = useRef(editors);
  const [changed, setChanged] = useState(false);
  useEffect(() => {
    setChanged(known.current !== undefined && editors !== undefined);
    known.current = editors;
    const timer = setTimeout(() => setChanged(false), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [editors]);
  return changed ? (
    <div class="banner">
      <Info />
      <p>{editors === "anyone" ? t().study.nowEditor : t().study.noLongerEditor}</p>
    </div>
  ) : null;
}
