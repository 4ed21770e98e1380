import { useApp } from "../core/app";
import { href } from "../core/routes";
import type { Game } from "../game/game";
import { Figure } from "../widgets/figure";
import { PlayerName } from "../widgets/player-name";
import { TimeLeft } from "../widgets/time-left";

/** Our unfinished games. Those of days a move that wait for us have a list of their own, the most pressing first. */
export function YourGames() {
  const games = useApp().games.unfinished.value;
  const awaiting = games.filter((game) => game.state.value.days && game.isOurTurn.value);
  const others = games.filter((game) => !awaiting.includes(game));
  return (
    <>
      <GameList title="Awaiting your move" games={awaiting.toSorted((a, b) => (a.moveBy ?? 0) - (b.moveBy ?? 0))} />
      <GameList
        title="Your games"
        games={others.toSorted((a, b) => Number(b.isOurTurn.value) - Number(a.isOurTurn.value))}
      />
    </>
  );
}

function GameList({ title, games }: { title: string; games: Game[] }) {
  if (games.length === 0) return null;
  return (
    <section class="home-games">
      <h2>{title}</h2>
      <ul class="card list">
        {games.map((game) => (
          <Row key={game.code} game={game} />
        ))}
      </ul>
    </section>
  );
}

function Row({ game }: { game: Game }) {
  const { variants } = useApp();
  const { challenged, status } = game.state.value;
  const opponent = game.opponent ?? challenged;
  return (
    <li>
      <a href={href("game", game.code)}>
        <span class="medal">
          <Figure color={game.seats.value[0] ?? "white"} letter="k" />
        </span>
        <p>
          {opponent ? <PlayerName player={opponent} /> : <strong>Invitation {game.code}</strong>}
          <small>{game.tournament ? <bdi>{game.tournament.name}</bdi> : variants.describe(game.kind)}</small>
        </p>
        {game.isOurTurn.value ? (
          <span class="tag good">{game.moveBy === undefined ? "Your turn" : <TimeLeft until={game.moveBy} />}</span>
        ) : (
          <span class="tag">{status === "waiting" ? "Waiting" : "Their turn"}</span>
        )}
      </a>
    </li>
  );
}
