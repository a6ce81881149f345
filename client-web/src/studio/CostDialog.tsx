import { t } from "../i18n/language";
import { pointList } from "../table/wording";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { numberedName } from "../viewer/words";
import type { Cost } from "../wire/generated";
import type { Building } from "./building";

const LISTED_CUTS = 5;

/** Names the moves that a change of the board has no place for, and asks what is to become of them. */
export function CostDialog({ cost, size, building }: { cost: Cost; size: number; building: Building }) {
  const { studio, viewer, record, common } = t();
  const text = studio.cost;
  const { cuts, set_up_stones } = cost;
  const moves = cuts.reduce((sum, cut) => sum + cut.moves, 0);
  return (
    <Dialog title={text.title} onClose={() => building.decline()}>
      <ul class="studio-cost stack tight">
        {cuts.slice(0, LISTED_CUTS).map((cut) => (
          <li key={cut.id} class="note">
            <span>
              <b>{numberedName({ ...cut, commented: false }, size)}</b>
              {text.why(viewer.breaches[cut.rule])}
              <span class="quiet">
                {cut.on_main_line ? text.mainLine : text.branch}
                {cut.moves > 0 && ` · ${record.moves(cut.moves)}`}
              </span>
            </span>
          </li>
        ))}
        {cuts.length > LISTED_CUTS && <li class="quiet small">{text.more(cuts.length - LISTED_CUTS)}</li>}
        {set_up_stones.length > 0 && <li class="note">{text.stones(pointList(set_up_stones, size))}</li>}
      </ul>
      <p class="small">{text.choice}</p>
      <div class="stack tight">
        <Button class="primary" onPress={() => building.accept("copy")}>
          {text.copy}
        </Button>
        <div class="row fill">
          <Button onPress={() => building.decline()}>{common.cancel}</Button>
          <Button class="danger" onPress={() => building.accept("here")}>
            {moves > 0 ? text.remove(record.moves(moves)) : text.removeStones}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
