import { useState } from "preact/hooks";
import { useApp } from "../core/app";
import { isRefusal, messageOf } from "../core/connection";
import { useOnline } from "../core/hooks";
import type { TournamentPage } from "../protocol/messages";

/** Of the standings, and of the boards, on one of the server's pages. */
export const ROWS_A_PAGE = 50;

export interface LivePage extends TournamentPage {
  /** The summary's `due_ms`, as a time of `performance.now()`. */
  dueAt?: number;
}

export interface PageProps {
  page: LivePage;
}

/** Follows one page of a tournament. The last page stays until the next has come. */
export function useTournament(tournament: string, page: number, round?: number) {
  const { session } = useApp();
  const [live, setLive] = useState<LivePage>();
  const [error, setError] = useState<string>();
  useOnline(() => {
    const stop = session.on("tournament_page", (event) => {
      const { tournament: code, due_ms } = event.summary;
      if (code !== tournament) return;
      setLive({ ...event, dueAt: due_ms === undefined ? undefined : performance.now() + due_ms });
    });
    return () => {
      stop();
      session.tell("look_away", {});
    };
  }, [tournament]);
  useOnline(() => {
    setError(undefined);
    session.request("tournament", { tournament, page, round }).catch((why: unknown) => {
      if (!isRefusal(why, "disconnected")) setError(messageOf(why));
    });
    return undefined;
  }, [tournament, page, round]);
  return { live, error };
}
