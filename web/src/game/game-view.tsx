import { useEffect, useState } from "preact/hooks";
import { BlockOrReport } from "../club/block-or-report";
import { useApp } from "../core/app";
import { isRefusal } from "../core/connection";
import { useOnline, useTitle } from "../core/hooks";
import { useScreenAwake } from "../core/screen-awake";
import { counted, opposite } from "../core/words";
import { RulesLine } from "../variants/rules-line";
import { Disclosure } from "../widgets/disclosure";
import { Icon } from "../widgets/icon";
import { Actions } from "./actions";
import { Chat } from "./chat";
import type { Game } from "./game";
import { GameBoard } from "./game-board";
import { MoveEntry } from "./move-entry";
import { MoveList } from "./move-list";
import { PlayerBar } from "./player-bar";
import { Pocket } from "./pocket";
import { positionOf } from "./positions";
import { Prompts } from "./prompts";
import { Status } from "./status";
import { TournamentLine } from "./tournament-line";

/** A game with its board, for players and spectators, live or over. */
export function GameView({ game }: { game: Game }) {
  const { toasts } = useApp();
  const state = game.state.value;
  const [isFlipped, setFlipped] = useState(false);
  /** The earlier position that is being looked at, if any. */
  const [earlier, setEarlier] = useState<number>();
  const isPlaying = state.status === "active" && game.seats.value.length > 0;
  const names = `${state.white?.name ?? "White"} – ${state.black?.name ?? "Black"}`;
  useTitle(names);
  useScreenAwake(isPlaying && !!state.clock);

  const isIncomplete = game.positions.value.length <= state.ply;
  useOnline(() => {
    game.fetchPositions().catch((error: unknown) => {
      if (!isRefusal(error, "disconnected")) toasts.report(error);
    });
    return undefined;
  }, [game, isIncomplete && state.rev]);
  // A player whose clock may be running must not be left looking at the past.
  useEffect(() => {
    if (isPlaying) setEarlier(undefined);
  }, [state.ply]);

  const past = earlier !== undefined && earlier < state.ply ? game.positions.value[earlier] : undefined;
  const ply = past && earlier !== undefined ? earlier : state.ply;
  const position = past ?? positionOf(state);
  const own = game.seats.value[0] ?? "white";
  const bottom = isFlipped ? opposite(own) : own;
  const pockets = game.rules?.pockets && { game, fen: position.fen, isPast: !!past };
  return (
    <div class={pockets ? "game with-pockets" : "game"}>
      <h1 class="unseen">{names}</h1>
      <PlayerBar game={game} color={opposite(bottom)} fen={position.fen} place="top" />
      {pockets && <Pocket {...pockets} color={opposite(bottom)} place="top" />}
      <GameBoard game={game} position={position} ply={ply} bottom={bottom} onPress={() => setEarlier(undefined)} />
      {pockets && <Pocket {...pockets} color={bottom} place="bottom" />}
      <PlayerBar game={game} color={bottom} fen={position.fen} place="bottom" />
      <div class="game-panel">
        <TournamentLine game={game} />
        {game.rules && <RulesLine variant={game.rules} />}
        <div class="game-controls">
          <Status game={game} />
          <Prompts game={game} />
          <Actions game={game} />
        </div>
        <MoveList
          game={game}
          ply={ply}
          onShow={(wanted) => setEarlier(wanted < state.ply ? Math.max(0, wanted) : undefined)}
          onFlip={() => setFlipped(!isFlipped)}
        />
        {isPlaying && <MoveEntry game={game} />}
      </div>
      <div class="game-side">
        <GameInfo game={game} />
        <Chat game={game} />
        <Conduct game={game} />
      </div>
    </div>
  );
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
