import { useSend } from "../core/hooks";
import type { StandingsRow, TournamentSummary } from "../protocol/messages";
import { Disclosure } from "../widgets/disclosure";
import { Check } from "../widgets/form";
import { RequestButton } from "../widgets/request-button";

interface Props {
  summary: TournamentSummary;
  row: StandingsRow;
  /** An organiser acts for the entrant. */
  onBehalf?: boolean;
}

/** Pausing, withdrawing, coming back and byes, for one entrant. */
export function Attendance({ summary, row, onBehalf }: Props) {
  const send = useSend();
  const who = { tournament: summary.tournament, entrant: onBehalf ? row.entrant.number : undefined };
  const unpairedRounds = Array.from({ length: summary.rounds }, (_, index) => index + 1).slice(summary.round);
  if (summary.status === "finished") return null;
  return (
    <>
      <div class="buttons">
        {row.attendance === "present" ? (
          <RequestButton type="withdraw" fields={{ ...who, pause: true }}>
            Pause
          </RequestButton>
        ) : (
          <RequestButton type="enter" fields={who} primary>
            {onBehalf ? "Bring back" : "Come back"}
          </RequestButton>
        )}
        {row.attendance !== "withdrawn" && (
          <RequestButton type="withdraw" fields={who} confirm="Yes, withdraw">
            Withdraw
          </RequestButton>
        )}
      </div>
      {summary.terms.format === "swiss" && unpairedRounds.length > 0 && (
        <Disclosure summary={row.byes.length > 0 ? `Bye in round ${row.byes.join(", ")}` : "Ask for a bye"}>
          <small>The first two are worth half a point each, except in the last round.</small>
          {unpairedRounds.map((round) => (
            <Check
              key={round}
              label={`Round ${round}`}
              checked={row.byes.includes(round)}
              onChange={(isWanted) => void send("ask_bye", { ...who, round, cancel: !isWanted })}
            />
          ))}
        </Disclosure>
      )}
    </>
  );
}
