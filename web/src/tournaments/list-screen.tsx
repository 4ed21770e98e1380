import { useState } from "preact/hooks";
import { type ScreenProps, useApp } from "../core/app";
import { useInterval, useReply, useTitle } from "../core/hooks";
import { href } from "../core/routes";
import { counted, timeText } from "../core/words";
import type { TournamentSummary } from "../protocol/messages";
import { Empty, Loading } from "../widgets/message";
import { NumberedPager } from "../widgets/pager";
import { NewTournament } from "./organising/new-tournament";
import { describeStatus, describeTerms } from "./tournament-words";

/** The server does not tell of new tournaments. */
const REFRESH_MS = 10_000;

/** `/tournaments`, and for an organiser `/tournaments#new`. */
export function ListScreen({ args }: ScreenProps) {
  return useApp().session.isOrganiser.value && args[0] === "new" ? <NewTournament /> : <List />;
}

function List() {
  const { session } = useApp();
  const [page, setPage] = useState(0);
  const { reply, error, refresh } = useReply("tournaments", { page });
  useInterval(refresh, REFRESH_MS);
  useTitle("Tournaments");
  return (
    <div class="page">
      <header>
        <h1>Tournaments</h1>
        {session.isOrganiser.value && (
          <a class="button primary" href={href("tournaments", "new")} aria-label="New tournament">
            New
          </a>
        )}
      </header>
      <section class="card">
        {!reply && <Loading error={error} />}
        {reply?.tournaments.length === 0 && <Empty>There is no tournament yet. An organiser can make one.</Empty>}
        <ul class="list tournaments">
          {reply?.tournaments.map((summary) => (
            <Row key={summary.tournament} summary={summary} />
          ))}
        </ul>
        <NumberedPager page={page} hasNext={!!reply?.more} onChange={setPage} />
      </section>
    </div>
  );
}

function Row({ summary }: { summary: TournamentSummary }) {
  const { variants } = useApp();
  const { tournament, terms, status, entrants } = summary;
  const start = status === "entering" && terms.starts_at ? ` · Starts ${timeText(terms.starts_at)}` : "";
  return (
    <li>
      <a href={href("tournament", tournament)}>
        <p>
          <strong>
            <bdi>{terms.name}</bdi>
          </strong>
          <small>{describeTerms(terms, variants)}</small>
          <small>
            <span class={status === "finished" ? undefined : "gain"}>{describeStatus(summary)}</span> ·{" "}
            {counted(entrants, "player")}
            {start}
          </small>
        </p>
      </a>
    </li>
  );
}
