import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { marked } from "../board/marks";
import { toOf } from "../board/position";
import { capitalized, opposite } from "../core/words";
import { Actions } from "../game/actions";
import type { Game } from "../game/game";
import { MoveList } from "../game/move-list";
import { OpeningLine } from "../game/opening-line";
import { positionOf } from "../game/positions";
import { Prompts } from "../game/prompts";
import { Status } from "../game/status";
import { Feedback } from "../learning/feedback";
import type { GameReport } from "../protocol/messages";
import { Icon, IconButton } from "../widgets/icon";
import { GivenPuzzles } from "./given-puzzles";
import { Graph } from "./graph";
import { Report } from "./report";
import { ReportFrame } from "./report-frame";
import { RetryView } from "./retry-view";
import { Summary } from "./summary";

interface Props {
  game: Game;
  judged: GameReport;
  puzzlesBefore?: number;
}

/** A finished game with its report. The game must have all its positions. */
export function ReportView({ game, judged, puzzlesBefore }: Props) {
  const seats = game.seats.value;
  const report = useMemo(() => new Report(game.positions.peek(), judged, seats), [game, judged, seats.join()]);
  const [ply, setPly] = useState(report.openingPly);
  const [isFlipped, setFlipped] = useState(false);
  const [isRetrying, setRetrying] = useState(false);
  // On a phone, the button that asked for it may have been far below the board.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, []);
  const puzzles = <GivenPuzzles game={game} before={puzzlesBefore} />;
  if (isRetrying) return <RetryView {...{ game, report }} afterwards={puzzles} onLeave={() => setRetrying(false)} />;

  const show = (wanted: number) => setPly(Math.max(0, Math.min(wanted, report.lastPly)));
  const own = seats[0] ?? "white";
  const move = report.moveAt(ply);
  const board = {
    position: report.positions[ply] ?? positionOf(game.state.value),
    before: report.positions[ply - 1],
    bottom: isFlipped ? opposite(own) : own,
    marks: move?.fault && marked(move.fault, [toOf(move.uci)]),
    advice: move?.fault && move.best[0]?.uci,
  };
  const side = (
    <>
      <Summary report={report} onShow={show} />
      <div class="card game-controls">
        <Status game={game} />
        <Actions game={game} />
      </div>
    </>
  );
  return (
    <ReportFrame {...{ game, report, ply, board }} side={side}>
      <div class="game-controls report-controls">
        <Verdict report={report} ply={ply} onShow={show} />
        <Graph report={report} ply={ply} onShow={show} />
        <div class="actions">
          {report.mistakes.length > 0 && (
            <button class="button primary" onClick={() => setRetrying(true)}>
              <Icon name="undo" />
              Try again
            </button>
          )}
          {puzzles}
        </div>
        <Prompts game={game} />
      </div>
      <MoveList
        positions={report.positions}
        last={report.lastPly}
        set={game.pieceSet}
        ply={ply}
        judgementOf={(at) => report.moveAt(at)}
        onShow={show}
        onFlip={() => setFlipped(!isFlipped)}
      >
        <OpeningLine game={game} ply={ply} />
      </MoveList>
    </ReportFrame>
  );
}

/** The engine's word on the move that is shown, between the ways to the mistakes before and after it. */
function Verdict({ report, ply, onShow }: { report: Report; ply: number; onShow: (ply: number) => void }) {
  const move = report.moveAt(ply);
  const [previous, next] = [report.mistakeBefore(ply), report.mistakeAfter(ply)];
  const goTo = (mistake?: { ply: number }) => onShow(mistake?.ply ?? ply);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement) return;
      if (event.key === "[") goTo(previous);
      if (event.key === "]") goTo(next);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  const [better, ...line] = move?.fault ? move.best.map(({ san }) => san) : [];
  const headline = [move?.label ?? "The start", move?.fault && capitalized(move.fault)].filter(Boolean).join(" ");
  return (
    <div class="verdict">
      <IconButton icon="earlier" label="Previous mistake" inert={!previous} onClick={() => goTo(previous)} />
      <Feedback
        label="Engine"
        tone={move?.fault}
        headline={
          <>
            {headline} {better && <span class="muted">{report.scoreAt(ply)}</span>}
          </>
        }
      >
        {better ? (
          <>
            Better was <strong class="gain">{better}</strong> {line.join(" ")}
          </>
        ) : (
          capitalized(report.scoreAt(ply) ?? "")
        )}
      </Feedback>
      <IconButton icon="later" label="Next mistake" inert={!next} onClick={() => goTo(next)} />
    </div>
  );
}
