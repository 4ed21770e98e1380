import { useApp } from "../core/app";
import { href } from "../core/routes";
import type { StandingsRow, TournamentSummary } from "../protocol/messages";
import { RequestButton } from "../widgets/request-button";
import { Attendance } from "./attendance";
import type { PageProps } from "./use-tournament";

function describePart({ status, terms }: TournamentSummary, { attendance, rank, entrant }: StandingsRow) {
  const score = status === "entering" ? "" : `Place ${rank}, with a score of ${entrant.points}. `;
  if (status === "finished") return score;
  const parts = {
    present: terms.over_the_board ? "You are in." : "You are in, and your games open by themselves.",
    paused: "You have paused, and are not paired until you come back.",
    no_show: "You missed a game, and are not paired until you come back.",
    withdrawn: "You have withdrawn.",
  };
  return score + parts[attendance];
}

/** The visitor's own part in a tournament, or the way to have one. */
export function Participation({ page: { summary, you } }: PageProps) {
  const { games } = useApp();
  const game = games.unfinished.value.find((each) => each.tournament?.tournament === summary.tournament);
  if (!you) return <Join summary={summary} />;
  return (
    <>
      <p>{describePart(summary, you)}</p>
      {game && (
        <a class="button primary large" href={href("game", game.code)}>
          To your game
        </a>
      )}
      <Attendance summary={summary} row={you} />
    </>
  );
}

function Join({ summary: { tournament, status, terms } }: { summary: TournamentSummary }) {
  const { session } = useApp();
  if (status === "finished") return null;
  if (terms.rated && !session.player.value?.account) {
    return (
      <a class="button primary" href={href("account")}>
        Log in to join
      </a>
    );
  }
  return (
    <RequestButton type="enter" fields={{ tournament }} primary={!session.isOrganiser.value}>
      {status === "entering" ? "Join" : "Join late"}
    </RequestButton>
  );
}
