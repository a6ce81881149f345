import { ArrowRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { SmallBoard } from "../board/SmallBoard";
import { t } from "../i18n/language";
import { describeGame, describeOptions } from "../setup/describe";
import { Dialog } from "../ui/Dialog";
import type { Seat, Terms } from "../wire/generated";
import type { Change } from "./changes";
import { colourText } from "./wording";

interface ChangesDialogProps {
  terms: Terms;
  changes: Change[];
  seat: Seat | null;
  onClose: () => void;
  /** The answers. */
  children: ComponentChildren;
}

/** What an offered game would change, and its board. */
export function ChangesDialog({ terms, changes, seat, onClose, children }: ChangesDialogProps) {
  const text = t().nextGame;
  const { setup } = terms;
  return (
    <Dialog title={text.changesTitle} onClose={onClose}>
      <dl class="changes small">
        {changes.map(({ what, from, to }) => (
          <div key={what}>
            <dt class="quiet">{text.changes[what]}</dt>
            <dd>
              {from && <span class="quiet">{from}</span>}
              {from && <span class="visually-hidden"> {text.becomes} </span>}
              <strong>
                {from && <ArrowRight />}
                {to}
              </strong>
            </dd>
          </div>
        ))}
      </dl>
      <div class="offered-board">
        {setup.board.kind === "grid" && (
          <SmallBoard
            board={setup.board}
            stones={setup.start?.stones ?? []}
            description={[describeGame(setup), ...describeOptions(setup)].join(", ")}
          />
        )}
        {setup.start && <p class="small">{t().position.movesFirst(t().common.side(setup.start.turn))}</p>}
        {seat !== null && <p class="small">{colourText(terms, seat)}</p>}
      </div>
      {seat !== null && <div class="row fill">{children}</div>}
    </Dialog>
  );
}
