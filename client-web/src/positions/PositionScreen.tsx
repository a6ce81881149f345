import { useSignal } from "@preact/signals";
import { RefreshCw } from "lucide-preact";
import { useEffect, useMemo } from "preact/hooks";
import { ArchiveFrame } from "../archive/ArchiveFrame";
import { CardRow } from "../archive/CardRow";
import { explain, t } from "../i18n/language";
import { announce } from "../ui/announcer";
import { Button, Spinner } from "../ui/Button";
import { ErrorNote, Note } from "../ui/Note";
import type { NextMove, PositionReport } from "../wire/generated";
import type { Search } from "./address";
import { questionOf } from "./api";
import { Scope, Tools } from "./controls";
import { Explorer } from "./explorer";
import { openingOf } from "./line";
import { MovesTable } from "./MovesTable";
import { Nothing } from "./Nothing";
import { describeEdit, editFor } from "./nextMoves";
import { SearchBoard } from "./SearchBoard";
import { type Findings, useReport } from "./useReport";
import "./positions.css";

export function PositionScreen() {
  const explorer = useMemo(() => new Explorer(), []);
  const search = explorer.search.value;
  const findings = useReport(questionOf(search));
  const { report, current, problem } = findings;
  const pointed = useSignal<NextMove | null>(null);
  const moves = current && report ? report.moves : [];
  const count = current ? report?.tally.games : undefined;
  useEffect(() => {
    if (count !== undefined) announce(t().positions.games(count));
  }, [count]);

  useEffect(() => {
    let isOpen = true;
    void explorer.chooseBoard(() => isOpen);
    return () => {
      isOpen = false;
    };
  }, [explorer]);

  function play(move: NextMove): void {
    if (!current) return;
    explorer.play(editFor(move));
    announce(describeEdit(editFor(move), search.grid.size));
  }

  return (
    <ArchiveFrame>
      <div class="position-search">
        <div class="stack tight">
          <SearchBoard
            explorer={explorer}
            moves={moves}
            pointedMove={moves.find((move) => move === pointed.value) ?? null}
          />
          <Tools explorer={explorer} />
        </div>
        <div class="stack">
          <Scope explorer={explorer} />
          {problem && !current && <Failure findings={findings} />}
          {!problem && !report && (
            <p class="row quiet" role="status">
              <Spinner /> {t().common.loading}
            </p>
          )}
          {report && (current || !problem) && (
            <div class="findings stack tight" aria-busy={!current}>
              {report.tally.games === 0 ? (
                <Nothing explorer={explorer} current={current} />
              ) : (
                <MovesTable
                  report={report}
                  size={search.grid.size}
                  onPlay={play}
                  onPoint={(move) => {
                    pointed.value = move;
                  }}
                />
              )}
              <Caveats report={report} search={search} />
            </div>
          )}
          {search.line.length === 0 && <p class="quiet small">{t().positions.hint}</p>}
        </div>
      </div>
      {report && report.games.length > 0 && (current || !problem) && (
        <section class="findings stack" aria-busy={!current}>
          <h2>{t().positions.reached}</h2>
          <ul class="card-rows">
            {report.games.map((game) => (
              <CardRow key={game.id} card={game} move={game.move || undefined} owned={search.mine} />
            ))}
          </ul>
          {problem ? (
            <Failure findings={findings} />
          ) : (
            report.next !== null && (
              <Button class="more-games" busy={findings.loadingMore} onPress={findings.more}>
                {t().positions.more}
              </Button>
            )
          )}
        </section>
      )}
    </ArchiveFrame>
  );
}

function Failure({ findings: { problem, retry } }: { findings: Findings }) {
  return (
    <div class="stack tight">
      <ErrorNote>{problem && explain(problem)}</ErrorNote>
      <Button icon={RefreshCw} onPress={retry}>
        {t().common.retry}
      </Button>
    </div>
  );
}

/** Every way in which the answer may be less than the whole truth. */
function Caveats({ report: { behind, partial, depth }, search }: { report: PositionReport; search: Search }) {
  const words = t().positions;
  const isDeep = openingOf(search.line, depth).length < search.line.length;
  return (
    <>
      {behind && <Note>{words.behind}</Note>}
      {isDeep && <Note>{words.deep(depth)}</Note>}
      {partial && <Note>{words.partial}</Note>}
    </>
  );
}
