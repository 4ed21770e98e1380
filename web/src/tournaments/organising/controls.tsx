import { useApp } from "../../core/app";
import { href } from "../../core/routes";
import { Disclosure } from "../../widgets/disclosure";
import { RequestButton } from "../../widgets/request-button";
import { nextRound } from "../tournament-words";
import type { PageProps } from "../use-tournament";
import { PairingForm } from "./pairing-form";

/** What an organiser can do to the whole tournament, with the next step first. */
export function Controls({ page }: PageProps) {
  const { tournament, status } = page.summary;
  return (
    <section class="card padded controls screen-only" aria-label="Organiser">
      <h2>Organiser</h2>
      {status === "stuck" && (
        <>
          <p class="note warning">
            The rules allow no pairing for the next round. Pair it by hand, one board at a time, or end the tournament
            with the standings as they are.
          </p>
          <PairingForm page={page} />
        </>
      )}
      <NextSteps page={page} />
      {status === "paired" && (
        <details open={page.unpaired.length > 0 || undefined}>
          <summary>Change a pairing</summary>
          <PairingForm page={page} />
        </details>
      )}
      <Disclosure summary={status === "finished" ? "Publish" : "Publish or end"}>
        <small>Real names are {page.published ? "shown to everyone" : "shown to members only"}.</small>
        <div class="buttons">
          <RequestButton type="publish_tournament" fields={{ tournament, published: !page.published }}>
            {page.published ? "Hide real names" : "Publish real names"}
          </RequestButton>
          {status !== "finished" && (
            <RequestButton type="end_tournament" fields={{ tournament }} confirm="Yes, end it">
              End the tournament
            </RequestButton>
          )}
        </div>
      </Disclosure>
    </section>
  );
}

function NextSteps({ page: { summary } }: PageProps) {
  const { router } = useApp();
  const { tournament, status, terms } = summary;
  const isArena = terms.format === "arena";
  const canStart = status === "entering" || status === "paired" || status === "between_rounds";
  // For a player, the game that the start opens must not be left again.
  const showBoards = () => {
    if (router.route.peek().screen === "tournament") router.go(href("tournament", tournament, "pairings"));
  };
  return (
    <div class="buttons">
      {status === "entering" && (
        <a class="button" href={href("tournament", tournament, "entrants")}>
          Add entrants
        </a>
      )}
      {!isArena && (canStart || status === "stuck") && (
        <RequestButton type="pair_round" fields={{ tournament }} onDone={showBoards}>
          {status === "paired" || status === "stuck" ? "Pair again" : `Pair round ${nextRound(summary)}`}
        </RequestButton>
      )}
      {canStart && (
        <RequestButton type="start_round" fields={{ tournament }} onDone={showBoards} primary>
          {isArena ? "Start the arena" : `Start round ${nextRound(summary)}`}
        </RequestButton>
      )}
    </div>
  );
}
