import { useEffect } from "preact/hooks";
import { pointName } from "../board/pointNames";
import { t } from "../i18n/language";
import { keepSoundAwake, playSound } from "../table/sound";
import { pointList } from "../table/wording";
import { announce } from "../ui/announcer";
import type { RoomEvent, Step } from "../wire/generated";
import type { Analysis } from "./analysis";
import { branchesAhead } from "./branches";
import { markName, situationText, stepName, stepSentence } from "./words";

const SOUNDS: Partial<Record<Step["type"], RoomEvent["type"]>> = {
  stone: "placed",
  remove: "removed",
  pass: "passed",
  choose: "chose",
};

/** Someone who runs through the moves hears only of the one that they stop at. */
const SETTLE_MS = 150;
/** The letters that are read out at a fork. */
const SPOKEN_BRANCHES = 5;
const SPOKEN_COMMENT_CHARS = 300;

/** Gives each step forward its sound, and says each move shown to screen readers. */
export function useNarration(analysis: Analysis): void {
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stopWaking = keepSoundAwake();
    const stopWatching = analysis.watch((happening) => {
      if (happening.type !== "moved") return;
      const sound = SOUNDS[analysis.stop.peek().step.type];
      if (happening.forward && sound) playSound({ type: sound });
      clearTimeout(timer);
      timer = setTimeout(() => announce(narrate(analysis)), SETTLE_MS);
    });
    return () => {
      clearTimeout(timer);
      stopWaking();
      stopWatching();
    };
  }, [analysis]);
}

function narrate(analysis: Analysis): string {
  const scene = analysis.scene.peek();
  const { size } = analysis.grid;
  const { forbidden } = scene.prospects;
  const branches = branchesAhead(scene);
  const names = branches.slice(0, SPOKEN_BRANCHES).map(({ node }) => stepName(node, size));
  const sentences = [
    stepSentence(analysis.stop.peek(), size),
    scene.comment.slice(0, SPOKEN_COMMENT_CHARS),
    scene.marks.map((mark) => `${markName(mark)}, ${pointName(mark.at, size)}.`).slice(0, SPOKEN_BRANCHES),
    forbidden.length > 0 && t().moves.forbiddenPoints(pointList(forbidden, size)),
    branches.length > 0 && t().viewer.branches.spoken(branches.length, names.join(", ")),
    situationText(analysis),
  ];
  return sentences.flat().filter(Boolean).join(" ");
}
