import "./projector.css";
import { useState } from "preact/hooks";
import { type ScreenProps, useApp } from "../core/app";
import { useInterval, useTitle } from "../core/hooks";
import { href } from "../core/routes";
import { useScreenAwake } from "../core/screen-awake";
import { Loading } from "../widgets/message";
import { QrCode } from "../widgets/qr-code";
import { useSharedOrigin } from "../widgets/shared-link";
import { Boards } from "./boards";
import { Progress } from "./progress";
import { slideOf, slidesFor } from "./slides";
import { Standings } from "./tables";
import { NoTournament } from "./tournament-screen";
import { ROWS_A_PAGE, useTournament } from "./use-tournament";

const SLIDE_MS = 10_000;

/** `/t/CODE/projector`: standings beside pairings, for a room to read. It turns its pages by itself. */
export function ProjectorScreen({ args: [code = ""] }: ScreenProps) {
  const { announcements } = useApp();
  const [place, setPlace] = useState({ page: 0, slide: 0 });
  const { live, error } = useTournament(code, place.page);
  const url = useSharedOrigin() + href("tournament", code);
  useTitle(live?.summary.terms.name ?? "Tournament");
  useScreenAwake(true);
  useInterval(() => {
    if (!live) return;
    const hasMorePages = (place.page + 1) * ROWS_A_PAGE < live.summary.entrants;
    if (place.slide + 1 < slidesFor(live.standings.length)) setPlace({ ...place, slide: place.slide + 1 });
    else setPlace({ page: hasMorePages ? place.page + 1 : 0, slide: 0 });
  }, SLIDE_MS);
  if (error) return <NoTournament why={error} />;
  if (!live) return <Loading />;

  const isArena = live.summary.terms.format === "arena";
  const shown = {
    ...live,
    you: undefined,
    tie_breaks: live.tie_breaks.slice(0, 2),
    standings: slideOf(live.standings, place.slide),
    boards: slideOf(live.boards, isArena ? 0 : place.slide),
  };
  const announcement = announcements.latest.value;
  return (
    <div class="projector">
      <header>
        <div>
          <h1>
            <bdi>{live.summary.terms.name}</bdi>
          </h1>
          <Progress page={live} />
        </div>
        {announcement && <bdi class="note warning">{announcement}</bdi>}
        <QrCode text={url} />
      </header>
      <section class="card">
        <Standings page={shown} />
      </section>
      {shown.boards.length > 0 && (
        <section class="card">
          <Boards page={shown} />
        </section>
      )}
    </div>
  );
}
