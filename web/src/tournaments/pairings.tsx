import { useState } from "preact/hooks";
import { useApp } from "../core/app";
import { Check, Select } from "../widgets/form";
import { Empty } from "../widgets/message";
import { PrintButton } from "../widgets/print-button";
import { Boards } from "./boards";
import { nameOf } from "./entrant-name";
import { ResultButtons, ResultLine } from "./organising/results";
import type { PageProps } from "./use-tournament";

/** One round's boards. `onRound` gets nothing for the latest, which is then followed. */
export function Pairings({ page, onRound }: PageProps & { onRound: (round?: number) => void }) {
  const { session } = useApp();
  const { summary, round, unpaired } = page;
  const [wantsResults, setWantsResults] = useState(!!summary.terms.over_the_board);
  const hasBegun = round < summary.round || summary.status !== "paired";
  const canSetResults = session.isOrganiser.value && hasBegun && page.total_boards > 0;
  const setsResults = canSetResults && wantsResults;
  if (round === 0) return <Empty>Nothing has been paired yet.</Empty>;
  return (
    <>
      {summary.terms.format !== "arena" && (
        <>
          <h2 class="paper-only">Round {round}</h2>
          <div class="toolbar screen-only">
            <Select
              label="Round"
              options={Array.from({ length: Math.max(round, summary.round) }, (_, i) => [i + 1, `Round ${i + 1}`])}
              value={round}
              onChange={(wanted) => onRound(wanted < summary.round ? wanted : undefined)}
            />
            <PrintButton />
          </div>
        </>
      )}
      {canSetResults && (
        <div class="result-entry screen-only">
          <Check label="Enter or correct results" checked={wantsResults} onChange={setWantsResults} />
          {wantsResults && <ResultLine page={page} />}
        </div>
      )}
      <Boards
        page={page}
        linked
        controls={(board) => setsResults && board.black && <ResultButtons page={page} board={board} />}
      />
      {!hasBegun && unpaired.length > 0 && (
        <small class="legend">
          Without a board: <bdi>{unpaired.map(nameOf).join(", ")}</bdi>
        </small>
      )}
    </>
  );
}
