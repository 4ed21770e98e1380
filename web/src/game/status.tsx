import { droppedBy, spoken } from "../board/position";
import { useApp } from "../core/app";
import { useReply } from "../core/hooks";
import { capitalized, opposite, scoreText, signed, winnerOf } from "../core/words";
import { TimeLeft } from "../widgets/time-left";
import type { Game } from "./game";
import { verdictOf } from "./game-words";

function headline(game: Game, online: boolean) {
  const state = game.state.value;
  const seats = game.seats.value;
  if (state.status === "waiting") return "Waiting for a second player";
  if (state.status === "finished") {
    const winner = winnerOf(state.result);
    const own = winner && seats.length === 1 ? (seats.includes(winner) ? "You won. " : "You lost. ") : "";
    return own + verdictOf(state, !!game.tournament);
  }
  if (game.sender.pending.value) return online ? "Sending your move" : "Your move will be sent on reconnecting";
  const turn = game.isOurTurn.value && seats.length === 1 ? "Your move" : `${capitalized(state.turn)} to move`;
  return state.check ? `Check! ${turn}` : turn;
}

function premoveText(move: string, { pieceSet }: Game) {
  return droppedBy(move) ? spoken(move, pieceSet) : `${move.slice(0, 2)} to ${move.slice(2)}`;
}

/** Where the game stands. A screen reader hears each move with it. */
export function Status({ game }: { game: Game }) {
  const { session } = useApp();
  const state = game.state.value;
  const premove = game.premove.value;
  const blast = game.blastAt(state.ply);
  return (
    <div class={`status ${state.status} ${game.isOurTurn.value ? "ours" : ""}`}>
      <p role="status" aria-label="Game">
        {state.last_move && (
          <span class="unseen">
            {capitalized(opposite(state.turn))}: {spoken(state.last_move.san, game.pieceSet)}
            {blast.length > 0 && `, blowing up ${blast.join(", ")}`}.{" "}
          </span>
        )}
        {state.result !== "*" && <span class="score">{scoreText(state.result)} </span>}
        <strong>{headline(game, session.online.value)}</strong>
        {premove && <small> Premove: {premoveText(premove, game)}</small>}
        {game.clock.value.paused && state.status === "active" && <small> The server has stopped the clocks.</small>}
      </p>
      {game.firstMoveBy !== undefined && (
        <small>
          <TimeLeft until={game.firstMoveBy} /> for the first move
        </small>
      )}
      {state.rated && state.result !== "*" && <RatingChanges game={game} />}
    </div>
  );
}

function RatingChanges({ game }: { game: Game }) {
  const summary = useReply("summary", { game: game.code }).reply?.summary;
  return (
    <p class="rating-changes">
      {summary?.changes.map(({ color, before, after }) => (
        <small key={color}>
          <bdi>{summary[color].name}</bdi> {after}{" "}
          <span class={after < before ? "loss" : "gain"}>{signed(after - before)}</span>
        </small>
      ))}
    </p>
  );
}
