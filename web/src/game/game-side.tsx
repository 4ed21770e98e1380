import type { ComponentChildren } from "preact";
import { BlockOrReport } from "../club/block-or-report";
import { useApp } from "../core/app";
import { useReply } from "../core/hooks";
import { counted, timeText } from "../core/words";
import { Disclosure } from "../widgets/disclosure";
import { Icon } from "../widgets/icon";
import { Chat } from "./chat";
import type { Game } from "./game";

/** What is beside the board on a wide screen, and last on a phone. */
export function GameSide({ game, children }: { game: Game; children?: ComponentChildren }) {
  return (
    <div class="game-side">
      {children}
      <GameInfo game={game} />
      <Chat game={game} />
      <Conduct game={game} />
    </div>
  );
}

function PlayedOn({ game }: { game: Game }) {
  const summary = useReply("summary", { game: game.code }).reply?.summary;
  return <small>{summary && <time>{timeText(summary.finished_at)}</time>}</small>;
}

function GameInfo({ game }: { game: Game }) {
  const { variants } = useApp();
  const spectators = game.spectators.value;
  return (
    <section class="card game-info" aria-label="About this game">
      <Icon name="clock" />
      <p>
        <strong>{variants.describe(game.kind)}</strong>
        <small>
          Game <code>{game.code}</code>
          {spectators > 0 && ` · ${counted(spectators, "spectator")}`}
        </small>
        {game.state.value.result !== "*" && <PlayedOn game={game} />}
      </p>
    </section>
  );
}

function Conduct({ game }: { game: Game }) {
  const { session } = useApp();
  const { opponent } = game;
  if (!session.offers("club") || !opponent || game.seats.value.length > 1) return null;
  return (
    <div class="card game-conduct">
      <Disclosure summary="Block or report your opponent">
        <BlockOrReport player={opponent} game={game.code} />
      </Disclosure>
    </div>
  );
}
