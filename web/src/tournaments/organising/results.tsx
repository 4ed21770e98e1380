import { useApp } from "../../core/app";
import { useSend } from "../../core/hooks";
import type { BoardResult, ShownBoard } from "../../protocol/messages";
import { LineEntry } from "../../widgets/line-entry";
import { BOARD_RESULTS } from "../tournament-words";
import type { PageProps } from "../use-tournament";
import { boardResultIn } from "./typed";

const USUAL: BoardResult[] = ["1-0", "1/2-1/2", "0-1"];
const RARE: BoardResult[] = ["+/-", "-/+", "-/-", "void"];

/** For a keyboard: one result after another, in whatever order the games end. */
export function ResultLine({ page: { summary, round } }: PageProps) {
  const { session, toasts } = useApp();
  const enter = async (line: string) => {
    try {
      await session.request("set_result", { tournament: summary.tournament, round, ...boardResultIn(line) });
      return true;
    } catch (error) {
      toasts.report(error);
      return false;
    }
  };
  return (
    <>
      <LineEntry
        label="Board and result"
        hint="Board and result, as in 3 1-0"
        action="Enter the result"
        maxLength={30}
        literal
        onEnter={enter}
      />
      {!summary.terms.over_the_board && <small>Setting the result of a live game aborts it.</small>}
    </>
  );
}

/** For a finger: one tap for a usual result. */
export function ResultButtons({
  page: { summary, round },
  board: { board, result },
}: PageProps & { board: ShownBoard }) {
  const send = useSend();
  const set = (wanted: BoardResult) =>
    void send("set_result", { tournament: summary.tournament, round, board, result: wanted });
  return (
    <div class="result-buttons screen-only" role="group" aria-label={`Result of board ${board}`}>
      {USUAL.map((each) => (
        <button
          key={each}
          class={each === result ? "button primary" : "button"}
          aria-pressed={each === result}
          onClick={() => set(each)}
        >
          {BOARD_RESULTS[each].sign}
        </button>
      ))}
      <select
        class="button"
        aria-label="Other result"
        value={RARE.find((each) => each === result) ?? ""}
        onChange={(event) => set(event.currentTarget.value as BoardResult)}
      >
        <option value="" disabled>
          Other
        </option>
        {RARE.map((each) => (
          <option key={each} value={each}>
            {BOARD_RESULTS[each].words}
          </option>
        ))}
      </select>
    </div>
  );
}
