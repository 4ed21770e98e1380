import { TimeLeft } from "../widgets/time-left";
import { describeDue, describeStatus } from "./tournament-words";
import type { PageProps } from "./use-tournament";

/** Where a tournament stands, and how long until that changes by the clock. */
export function Progress({ page: { summary, dueAt } }: PageProps) {
  return (
    <p class="progress">
      <strong role="status" aria-label="Tournament">
        {describeStatus(summary)}
      </strong>
      {dueAt !== undefined && (
        <span role="timer">
          {describeDue(summary)} <TimeLeft until={dueAt} />
        </span>
      )}
    </p>
  );
}
