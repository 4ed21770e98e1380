import { useEffect, useState } from "preact/hooks";
import { useApp } from "../core/app";
import { isRefusal } from "../core/connection";
import { useOnline, useTitle } from "../core/hooks";
import { useScreenAwake } from "../core/screen-awake";
import { opposite } from "../core/words";
import { ReportView } from "../learning/lazy";
import { AnalysisOffer } from "../report/analysis-offer";
import { type Analysis, useAnalysis } from "../report/use-analysis";
import { RulesLine } from "../variants/rules-line";
import { Actions } from "./actions";
import type { Game } from "./game";
import { GameBoard } from "./game-board";
import { GameSide } from "./game-side";
import { MoveEntry } from "./move-entry";
import { MoveList } from "./move-list";
import { OpeningLine } from "./opening-line";
import { PlayerBar } from "./player-bar";
import { GamePocket } from "./pocket";
import { positionOf } from "./positions";
import { Prompts } from "./prompts";
import { Status } from "./status";
import { TournamentLine } from "./tournament-line";

/** A game with its board, for players and spectators: live, over, or with its report. */
export function GameView({ game }: { game: Game }) {
  const { toasts } = useApp();
  const analysis = useAnalysis(game);
  useTitle(game.title);
  useOnline(() => {
    game.fetchPositions().catch((error: unknown) => {
      if (!isRefusal(error, "disconnected")) toasts.report(error);
    });
    return undefined;
  }, [game, !game.hasAllPositions && game.state.value.rev]);
  const plain = <PlainView game={game} analysis={analysis} />;
  if (!analysis?.report || !game.hasAllPositions) return plain;
  return <ReportView game={game} judged={analysis.report} puzzlesBefore={analysis.puzzlesBefore} meanwhile={plain} />;
}

function PlainView({ game, analysis }: { game: Game; analysis?: Analysis }) {
  const state = game.state.value;
  const [isFlipped, setFlipped] = useState(false);
  /** The earlier position that is being looked at, if any. */
  const [earlier, setEarlier] = useState<number>();
  const isPlaying = state.status === "active" && game.seats.value.length > 0;
  useScreenAwake(isPlaying && !!state.clock);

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
      <h1 class="unseen">{game.title}</h1>
      <PlayerBar game={game} color={opposite(bottom)} fen={position.fen} ply={ply} place="top" />
      {pockets && <GamePocket {...pockets} color={opposite(bottom)} place="top" />}
      <GameBoard game={game} position={position} ply={ply} bottom={bottom} onPress={() => setEarlier(undefined)} />
      {pockets && <GamePocket {...pockets} color={bottom} place="bottom" />}
      <PlayerBar game={game} color={bottom} fen={position.fen} ply={ply} place="bottom" />
      <div class="game-panel">
        <TournamentLine game={game} />
        {game.rules && <RulesLine variant={game.rules} />}
        <div class="game-controls">
          <Status game={game} />
          <Prompts game={game} />
          <Actions game={game} />
          {analysis && <AnalysisOffer analysis={analysis} />}
        </div>
        <MoveList
          positions={game.positions.value}
          last={state.ply}
          set={game.pieceSet}
          ply={ply}
          onShow={(wanted) => setEarlier(wanted < state.ply ? Math.max(0, wanted) : undefined)}
          onFlip={() => setFlipped(!isFlipped)}
        >
          <OpeningLine game={game} ply={ply} />
        </MoveList>
        {isPlaying && <MoveEntry game={game} />}
      </div>
      <GameSide game={game} />
    </div>
  );
}
