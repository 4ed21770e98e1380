import { href } from "../core/routes";
import { Icon } from "../widgets/icon";
import type { Game } from "./game";

/** Where a game stands in its tournament, which is also the way back there. */
export function TournamentLine({ game: { tournament: event } }: { game: Game }) {
  if (!event) return null;
  return (
    <a class="tournament-line" href={href("tournament", event.tournament, "pairings")}>
      <Icon name="cup" />
      <bdi>{event.name}</bdi>
      <small>{event.arena ? `Game ${event.board}` : `Round ${event.round} · Board ${event.board}`}</small>
    </a>
  );
}
