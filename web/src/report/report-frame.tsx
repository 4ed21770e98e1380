import type { ComponentChildren } from "preact";
import { opposite } from "../core/words";
import type { Game } from "../game/game";
import { GameSide } from "../game/game-side";
import { PlayerBar } from "../game/player-bar";
import { TournamentLine } from "../game/tournament-line";
import { StudyBoard, type StudyBoardProps } from "../learning/study-board";
import type { Color } from "../protocol/messages";
import { RulesLine } from "../variants/rules-line";
import type { Report } from "./report";

interface Props {
  game: Game;
  report: Report;
  /** Whose clock times are shown. */
  ply: number;
  board: Omit<StudyBoardProps, "rules">;
  /** Heads what is beside the board, or on a phone below the panel. */
  side?: ComponentChildren;
  /** The panel. */
  children: ComponentChildren;
}

/** The players and the board of an analysed game, for reading its report and for trying again. */
export function ReportFrame({ game, report, ply, board, side, children }: Props) {
  const bar = (color: Color, place: "top" | "bottom") => {
    const { accuracy } = report.judged[color];
    return (
      <PlayerBar {...{ game, color, place, ply }} fen={board.position.fen}>
        {accuracy !== undefined && <strong class="accuracy">{accuracy}% accuracy</strong>}
      </PlayerBar>
    );
  };
  return (
    <div class={game.rules?.pockets ? "game study with-pockets" : "game study"}>
      <h1 class="unseen">{game.title}</h1>
      {bar(opposite(board.bottom), "top")}
      <StudyBoard {...board} rules={game.rules} />
      {bar(board.bottom, "bottom")}
      <div class="game-panel">
        <TournamentLine game={game} />
        {game.rules && <RulesLine variant={game.rules} />}
        {children}
      </div>
      <GameSide game={game}>{side}</GameSide>
    </div>
  );
}
